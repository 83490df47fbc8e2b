// The bar that tells a pupil, outside an event's own page, of its roll call and of their board.

import { ask } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { guardChange } from "../presses.js";
import { who } from "../who.js";
import { loadPart, say } from "../words.js";
import { EventFeed } from "./feed.js";
import { isAwaited, openBoard } from "./my-board.js";
import { action } from "./parts.js";

/** The screens on which a pupil waits for something to do. */
const WAITING = /^(#(from\?.*|games|studies|events|club(\/member.*)?)?)?$/;

const bar = el("aside", { id: "event-calls", hidden: true });
/** The events that are followed, only for as long as the pupil is on such a screen. @type {Map<number, EventFeed>} */
const feeds = new Map();
let leave = new AbortController();

/** @param {EventFeed} feed */
function callOf(feed) {
  const { view } = feed;
  if (!view || view.finished) return null;
  const call = (/** @type {string} */ text, /** @type {HTMLElement} */ control) =>
    el("div", { class: "call urgent" }, el("p", {}, `${view.settings.name}: ${text}`), control);
  const board = openBoard(view);
  if (board) {
    const link = el("a", { class: "button primary", href: `#event/${view.id}` }, say("events-see-board"));
    // A game on a screen has a bar of its own.
    return !board.games.some(({ code }) => code) && call(say("events-your-board", { number: board.number }), link);
  }
  const checkIn = action("check-in", () => feed.say({ type: "check-in" }), "button primary");
  return isAwaited(feed, view) && call(say("events-roll-is-called", { number: view.roll_call ?? 0 }), checkIn);
}

function draw() {
  const calls = [...feeds.values()].map(callOf).filter(Boolean);
  if (!calls.length && bar.hidden) return;
  guardChange(document.body, () => {
    bar.hidden = !calls.length;
    bar.ariaLabel = say("events-title");
    refill(bar, ...calls);
  });
}

/** @param {number[]} ids */
async function follow(ids) {
  if (ids.length) await loadPart("events");
  for (const id of WAITING.test(location.hash) ? ids : []) {
    if (!feeds.has(id)) feeds.set(id, new EventFeed(id, null, leave.signal, draw));
    feeds.get(id)?.refresh();
  }
}

async function look() {
  if (!WAITING.test(location.hash)) {
    leave.abort();
    leave = new AbortController();
    feeds.clear();
    return draw();
  }
  draw();
  /** @type {Participation[]} */
  const entered = await ask(`events/member/${who.member?.id}`);
  await follow(entered.flatMap(({ event }) => (event.finished ? [] : event.id)));
}

/** If the link is down, its return asks again. @param {Update} update */
export function hearOfEvents(update) {
  const id = update.type === "changed" && /^event\/(\d+)$/.exec(update.topic)?.[1];
  if (update.type === "welcome") look().catch(() => {});
  else if (id) follow([Number(id)]).catch(() => {});
}

byId("calls").after(bar);
addEventListener("hashchange", () => look().catch(() => {}));
