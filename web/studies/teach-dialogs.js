// How pupils get into a presentation, and how its names get to the teacher alone.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { sharedPage } from "../parts/invitation.js";
import { qrCode } from "../parts/qr-code.js";
import { say } from "../words.js";
import { FormDialog, nameInput } from "./forms.js";

/** @param {string} study @param {HTMLElement} [about] Tells how to use the code, so it goes if there is none. */
export function presentationInvitation(study, about) {
  const element = el("div", { class: "invitation" });
  sharedPage().then(({ page, warning }) => {
    if (warning) about?.remove();
    if (warning) return fill(element, el("p", { class: "warning" }, warning));
    fill(element, qrCode(`${page}#presentation/${study}`), el("strong", {}, page.replace(/^http:\/\/|\/$/g, "")));
  });
  return element;
}

/** @param {string} study */
export function invite(study) {
  const about = el("p", {}, say("studies-invite-about"));
  const dialog = openDialog(say("studies-invite"), about, presentationInvitation(study, about));
  dialog.classList.add("wide", "presentation-invitation");
}

/** @param {string} study */
export function offerNames(study) {
  const { input, field } = nameInput("device-code", { required: true, autocapitalize: "characters", class: "code" });
  const link = el("a", { class: "link", href: `#names/${study}`, target: "_blank" }, say("studies-names-window"));
  const contents = [
    el("p", {}, say("studies-names-about")),
    field,
    el("p", {}, link, el("br"), el("small", {}, say("studies-names-window-about"))),
  ];
  const run = () => ask(`presentations/${study}/admit`, { code: input.value });
  new FormDialog(say("studies-names"), contents, { name: "admit", run });
}
