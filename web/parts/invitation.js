// How a friend gets to a table: by link, by code or by QR code.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { who } from "../who.js";
import { say } from "../words.js";
import { copy } from "./dialog.js";
import { qrCode } from "./qr-code.js";

/**
 * The page's address as a friend must type it. If no friend can reach it, `warning` says why, and offers the owner the
 * switch.
 * @returns {Promise<{page: string, warning?: HTMLElement}>}
 */
export async function sharedPage(onlyHere = "web-only-here") {
  const here = location.origin + location.pathname;
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname)) return { page: here };
  const { url, loopback } = await ask("address").catch(() => ({}));
  if (url) return { page: url };
  const onclick = async () => (await import("./network.js")).showNetwork(true);
  const remedy = who.teacher
    ? el("button", { class: "primary", name: "let-in", onclick }, say("web-network-open"))
    : say("web-only-owner-opens");
  return {
    page: here,
    warning: el("span", {}, ...(loopback ? [say(onlyHere), " ", remedy] : [say("web-no-network")])),
  };
}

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
      warning && el("p", { class: "warning" }, warning),
    );
  });
  return element;
}
