// Building elements. Text only ever becomes text nodes, so no name or comment can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */

/** The names of each element's listeners, such as `onclick`. @type {WeakMap<Element, string[]>} */
const listeners = new WeakMap();

/**
 * @param {Element} element
 * @param {Record<string, unknown>} attributes A function under `onclick` and the like is a listener.
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Reflect.set(element, name, value);
      listeners.set(element, [...(listeners.get(element) ?? []), name]);
    } else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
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
 * Makes an element's contents like these newly built children. A control that stays (the same tag, `name` and `href`)
 * keeps its element, with the keyboard and any press on it, and takes the new attributes and listeners. So a listener
 * must reach its own element through the event.
 * @param {Element} element @param {Child[]} children
 */
export function refill(element, ...children) {
  keepingFocus(element, element.closest("main"), () => patchChildren(element, el("div", {}, ...children)));
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.getAttribute("name")} ${node.getAttribute("href")}` : "text";

/** @param {Element} element @param {Element} model */
function patchChildren(element, model) {
  let next = element.firstChild;
  const removeUntil = (/** @type {Node | null} */ end) => {
    for (let old = next; old && old !== end; old = next) {
      next = old.nextSibling;
      old.remove();
    }
  };
  for (const wanted of [...model.childNodes]) {
    let kept = next;
    while (kept && identity(kept) !== identity(wanted)) kept = kept.nextSibling;
    if (!kept) {
      element.insertBefore(wanted, next);
      continue;
    }
    removeUntil(kept);
    next = kept.nextSibling;
    if (kept instanceof Element && wanted instanceof Element) patch(kept, wanted);
    else if (kept.nodeValue !== wanted.nodeValue) kept.nodeValue = wanted.nodeValue;
  }
  removeUntil(null);
}

/** @param {Element} element @param {Element} model */
function patch(element, model) {
  // These two belong to `guardChange` for as long as a control settles.
  const spared = element.hasAttribute("data-settling") ? ["data-settling", "aria-disabled"] : [];
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name) && !spared.includes(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  const names = listeners.get(model) ?? [];
  for (const name of [...(listeners.get(element) ?? []), ...names])
    Reflect.set(element, name, Reflect.get(model, name));
  listeners.set(element, names);
  patchChildren(element, model);
}

/**
 * Makes a change. If it removes, hides or disables the part of an element that has the keyboard, a fallback gets it.
 * @param {Element} element @param {HTMLElement | null} fallback @param {() => void} change
 */
export function keepingFocus(element, fallback, change) {
  const focused = document.activeElement;
  const hadFocus = focused && element.contains(focused);
  change();
  if (!hadFocus) return;
  const isLost = !focused.isConnected || focused.matches(":disabled, [hidden] *");
  if (isLost) fallback?.focus({ preventScroll: true });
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
