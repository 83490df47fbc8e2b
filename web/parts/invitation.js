// How a friend gets to a table: by link, by code or by QR code.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { say } from "../words.js";
import { copy } from "./dialog.js";

/** The page's address as a friend must type it, or why there is none. */
export async function sharedPage(onlyHere = "web-only-here") {
  const here = location.origin + location.pathname;
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname)) return { page: here };
  const { url, loopback } = await ask("address").catch(() => ({}));
  return url ? { page: url } : { page: here, warning: say(loopback ? onlyHere : "web-no-network") };
}

/** @param {string} link */
export const qrCode = (link) => el("img", { src: `page/qr?${new URLSearchParams({ link })}`, alt: say("web-qr") });

/** @param {string} code */
export function invitation(code) {
  const element = el("div", { class: "invitation" });
  sharedPage().then(({ page, warning }) => {
    const link = `${page}#${code}`;
    const field = el("input", {
      readonly: true,
      value: link,
      "aria-label": say("web-link"),
      onfocus: () => field.select(),
    });
    fill(
      element,
      el("p", { class: "code" }, el("span", { class: "unseen" }, `${say("web-code")} `), code),
      !warning && qrCode(link),
      el(
        "div",
        { class: "row" },
        field,
        el("button", { type: "button", name: "copy", onclick: () => copy(link) }, say("web-copy")),
      ),
      warning &&
        el(
          "p",
          { class: "warning" },
          warning,
          " ",
          warning === say("web-only-here") && el("code", {}, "tabuleiro serve --lan"),
        ),
    );
  });
  return element;
}
