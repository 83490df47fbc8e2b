// Style sheets that only some screens need.

import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** Resolves once `style/NAME.css` applies. @param {string} name */
export function useStyle(name) {
  const load = () =>
    new Promise((resolve, reject) => {
      const link = el("link", { rel: "stylesheet", href: `style/${name}.css` });
      document.head.append(Object.assign(link, { onload: resolve, onerror: reject }));
    });
  if (!loading.has(name)) loading.set(name, load());
  return loading.get(name);
}
