// Making an event: who plays, and how.

import { ask, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { setTitle } from "../router.js";
import { language, say } from "../words.js";
import { SettingsForm } from "./form.js";
import { FEW, picker } from "./picker.js";

/** @param {import("../router.js").Visit["draft"]} draft */
export function newEvent(draft) {
  const element = el("div");
  setTitle(say("events-new"));
  ask("events/candidates").then(
    (candidates) => fill(element, build(candidates, draft)),
    (error) => fill(element, el("p", { class: "card", role: "alert" }, messageOf(error))),
  );
  return element;
}

/** @param {Candidate[]} candidates @param {{settings?: Partial<EventSettings>, chosen?: Set<number>}} draft */
function build(candidates, draft) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const month = new Date().toLocaleDateString(language, { month: "long" });
  const form = new SettingsForm((draft.settings ??= { name: say("events-usual-name", { month }) }), false);
  const chosen = (draft.chosen ??= new Set(candidates.length <= FEW ? candidates.map(({ id }) => id) : []));
  const [count, fault] = [el("h2"), el("p", { class: "fault", role: "alert" })];
  const recount = () => {
    count.textContent = say("events-who-plays", { count: chosen.size });
    form.suit(chosen.size);
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      await form.suit(chosen.size);
      if (form.settings)
        location.replace(`#event/${await ask("events", { key, settings: form.settings, members: [...chosen] })}`);
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  };
  recount();
  const nobody = el(
    "p",
    {},
    say("events-no-members"),
    " ",
    el("a", { href: "#club/members" }, say("events-to-members")),
  );
  const people = candidates.length ? picker(candidates, chosen, recount) : nobody;
  return el(
    "form",
    { class: "event-new", onsubmit },
    el("section", { class: "card" }, count, people, el("p", { class: "faint" }, say("events-enter-later"))),
    el(
      "section",
      { class: "card" },
      el("h2", {}, say("events-new")),
      form.element,
      fault,
      el("button", { class: "primary large", name: "create" }, say("events-create")),
    ),
  );
}
