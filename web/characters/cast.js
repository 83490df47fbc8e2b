// The characters that stand for the computer players. `who` is as in a `create` request's `opponent`.

import { el } from "../dom.js";
import { say } from "../words.js";

/** From the weakest. The chameleon plays at any rating. @type {Map<string, string>} */
const ANIMALS = new Map([
  ["random", "butterfly"],
  ["1", "sloth"],
  ["2", "capybara"],
  ["3", "armadillo"],
  ["4", "toucan"],
  ["5", "tamarin"],
  ["6", "caiman"],
  ["7", "wolf"],
  ["8", "jaguar"],
  ["perfect", "owl"],
  ["rated", "chameleon"],
]);

/** `who` without its rating, if a character plays it. Another program has none. @param {string | null | undefined} who */
export function roleOf(who) {
  const role = who?.replace(/^rated:\d+$/, "rated");
  return role && ANIMALS.has(role) ? role : null;
}

/** "Capi". @param {string} who */
export const characterName = (who) => say(`character-${roleOf(who)}`);

/** "Capi (level 2)" or "Camu (950)". @param {string} who */
export function characterTitle(who) {
  const facts = { name: characterName(who), role: roleOf(who) ?? "", strength: who.replace("rated:", "") };
  return say("character-title", facts);
}

/** A picture beside a name, which says the same. @param {string | null | undefined} who */
export function portrait(who) {
  const animal = ANIMALS.get(roleOf(who) ?? "");
  return animal ? el("img", { class: "portrait", src: `characters/portraits/${animal}.svg`, alt: "" }) : null;
}
