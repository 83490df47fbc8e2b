// The bar that invites everyone to a presentation that is on. It is part of every page, so all else is loaded on need.

import { ask } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { recall } from "../memory.js";
import { guardChange } from "../presses.js";
import { who } from "../who.js";
import { loadPart, say } from "../words.js";

/** The screens on which a pupil waits for something to do. */
const WAITING = /^(#(from\?.*|games|learn|studies|study\/.*|practise\/.*|events|club(\/member.*)?)?)?$/;

const bar = el("aside", { id: "presentations", hidden: true });
/** @type {OpenPresentation[]} */
let presentations = [];

function draw() {
  const calls = (WAITING.test(location.hash) ? presentations : []).map(({ study, name }) => {
    const [screen, label] = who.teacher ? ["teach", "studies-go-on-teaching"] : ["presentation", "studies-follow"];
    const link = el("a", { class: "button primary", name: "follow", href: `#${screen}/${study}` }, say(label));
    return el("div", { class: "call urgent" }, say("studies-presentation-call", { name }), link);
  });
  if (!calls.length && bar.hidden) return;
  guardChange(document.body, () => {
    bar.hidden = !calls.length;
    bar.ariaLabel = say("studies-presentation");
    refill(bar, ...calls);
  });
}

/** @param {Update} update */
export async function hearOfPresentations(update) {
  if (update.type === "welcome" && recall("unsaved-edits", []).length) {
    import("./outbox.js").then((outbox) => outbox.sendUnsaved()).catch(() => {});
  }
  if (update.type !== "welcome" && !(update.type === "changed" && update.topic === "presentations")) return;
  try {
    const open = await ask("presentations");
    if (open.length) await loadPart("studies");
    presentations = open;
    draw();
  } catch {
    // The link is down, and its return asks again.
  }
}

byId("calls").after(bar);
addEventListener("hashchange", draw);
