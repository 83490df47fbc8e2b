// Building elements. Text only ever becomes text nodes, so no name or comment can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @param {Element} element
 * @param {Record<string, unknown>} attributes A function under `onclick` and the like is a listener.
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  dress(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Node[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  dress(element, attributes);
  element.append(...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Fills an element with controls. The keyboard stays on the control with the same `name`, or else near it.
 * @param {HTMLElement} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const fresh = el("div", {}, ...children);
  if (fresh.innerHTML === element.innerHTML) return;
  const hadFocus = element.contains(document.activeElement);
  const name = document.activeElement?.getAttribute("name");
  element.replaceChildren(...fresh.childNodes);
  if (!hadFocus) return;
  const controls = [...element.querySelectorAll("button")].filter((control) => !control.disabled);
  (controls.find((control) => control.name === name) ?? element.closest("main"))?.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Has a screen reader say something. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  if (text) log.append(el("p", {}, text));
  if (log.childElementCount > 5) log.firstElementChild?.remove();
}
