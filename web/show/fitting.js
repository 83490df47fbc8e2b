// Names that stay large in a narrow place: a long one loses surnames before it loses size.

import { el } from "../dom.js";

/** How far a name shrinks before a shorter form is tried, and before it takes two lines. */
const [SLIGHTLY, AT_MOST] = [0.88, 0.66];
const PARTICLE = /^(d[aeiou]s?|e|y|del|van|von)$/i;
const GENERATION = /^(j[uú]nior|jr\.?|filh[oa]|net[oa]|sobrinh[oa])$/i;

/** @type {WeakMap<Element, string[]>} */
const formsOf = new WeakMap();
const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));

/** Each starts as the name does, so a list stays in alphabetical order. @param {string} name */
function shorten(name) {
  const [first, ...others] = name.split(" ");
  const [second, ...rest] = others.filter((word) => !PARTICLE.test(word) && !GENERATION.test(word));
  if (!second) return [];
  const initial = (/** @type {string} */ word) => (/^\p{L}{3}/u.test(word) ? `${[...word][0]}.` : word);
  const [last, initials] = [rest.slice(-1), rest.map(initial)];
  const endings = [rest, last, initials, initials.slice(0, 1), initials.slice(-1), []];
  return [...endings.map((words) => [first, second, ...words]), [first, initial(second)]];
}

/** Whether a short form's words and initials are all in a name, in their order. @param {string[]} form @param {string[]} name */
function couldBe(form, name) {
  const fits = (/** @type {string} */ short, /** @type {string} */ word) =>
    short === word || (short.endsWith(".") && word.startsWith(short.slice(0, -1)));
  return name.reduce((found, word) => found + Number(fits(form[found] ?? "", word)), 0) >= form.length;
}

/**
 * Each entrant's forms, the longest first. None could be taken for somebody else's, and namesakes get their groups.
 * @param {Pick<EntrantView, "id" | "name" | "group" | "kind">[]} entrants @returns {Map<number, string[]>}
 */
export function distinctForms(entrants) {
  /** @type {Map<string, {name: string, words: string[]}[]>} */
  const byFirstName = new Map();
  for (const { name } of entrants) {
    const words = name.split(" ");
    byFirstName.set(words[0], [...(byFirstName.get(words[0]) ?? []), { name, words }]);
  }
  return new Map(
    entrants.map(({ id, name, group, kind }) => {
      const alike = byFirstName.get(name.split(" ")[0]) ?? [];
      const isOwn = (/** @type {string[]} */ form) =>
        alike.every((other) => other.name === name || !couldBe(form, other.words));
      const short = kind === "member" || kind === "guest" ? shorten(name).filter(isOwn) : [];
      const forms = [...new Set([name, ...short.map((words) => words.join(" "))])];
      const hasNamesake = alike.filter((other) => other.name === name).length > 1;
      return [id, hasNamesake && group ? forms.map((form) => `${form} (${group})`) : forms];
    }),
  );
}

/** A name for `fitNames`. @param {string[]} forms */
export function fitted(forms) {
  const element = el("span", { class: "fitted", title: forms[0] }, el("bdi", {}, forms[0]));
  formsOf.set(element, forms);
  return element;
}

/** Everything is measured before anything changes, so that the page is laid out once. @param {HTMLElement} root */
export function fitNames(root) {
  const measure = (/** @type {Element} */ element) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const scaled = (/** @type {string} */ text) => ({
      inner: /** @type {HTMLElement} */ (element.firstChild),
      text,
      scale: Math.min(1, (element.clientWidth - 3) / ruler.measureText(text).width),
    });
    const tries = (formsOf.get(element) ?? []).map(scaled);
    return tries.find(({ scale }) => scale >= SLIGHTLY) ?? tries[tries.length - 1];
  };
  for (const { inner, text, scale } of [...root.querySelectorAll(".fitted")].map(measure)) {
    inner.textContent = text;
    inner.classList.toggle("two-lines", scale < AT_MOST);
    inner.style.fontSize = scale < AT_MOST ? "" : `${scale}em`;
  }
}
