// Edits on their way to the server. Each is written down in the browser first, and stays there until it has been
// saved or its author has been told why not. They go in order, whatever screen is open by then.

import { messageOf } from "../api.js";
import { recall, remember } from "../memory.js";
import { settleClash, tellLoss } from "./clash.js";
import { askBriefly, inTurn, loadStudies, refusalOf } from "./common.js";

const RETRY_MS = 2000;
const CONFLICT = 409;
/** These replace what was there, so only the latest for each move need be sent. */
const NOTES = ["comment", "signs", "shapes"];

/** @typedef {ChapterEdit & {study: number, chapter: number}} Unsaved */

const tab = Math.floor(Math.random() * 2 ** 48);
let count = 0;
/** @type {Unsaved[]} */
let queue = [];
/** Those who wait for an edit's answer. @type {Map<Unsaved, {resolve: (saved: ChapterTree | null) => void, reject: (error: unknown) => void}>} */
const waiting = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();
let hasAdopted = false;

/** Why edits are not getting through, if they are not. */
export let stall = "";

export const unsaved = () => queue;

/** @param {AbortSignal} signal @param {() => void} watcher Told whenever `unsaved` or `stall` changes. */
export function watchUnsaved(signal, watcher) {
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
}

const written = () => recall("unsaved-edits", /** @type {Unsaved[]} */ ([]));

/** Other tabs write in the same place. @param {Unsaved[]} gone @param {Unsaved[]} come */
function update(gone, come) {
  const stays = (/** @type {Unsaved} */ entry) =>
    !gone.some((it) => it.tab === entry.tab && it.number === entry.number);
  queue = [...queue.filter(stays), ...come];
  remember("unsaved-edits", [...written().filter(stays), ...come]);
  watchers.forEach((watcher) => watcher());
}

/**
 * Gives the chapter after the edit, or `null` if the edit has to wait or was given up for another tab's.
 * @param {number} study @param {number} chapter @param {Edit} edit @param {number} seen
 * @returns {Promise<ChapterTree | null>}
 */
export function saveEdit(study, chapter, edit, seen) {
  const aim = (/** @type {Edit} */ it) => NOTES.includes(it.type) && "path" in it && `${it.type} ${it.path}`;
  const replaced = queue.filter((it) => stall && it.chapter === chapter && aim(edit) && aim(it.edit) === aim(edit));
  const entry = { study, chapter, edit, tab, number: ++count, seen: replaced[0]?.seen ?? seen };
  update(replaced, [entry]);
  send();
  return stall ? Promise.resolve(null) : new Promise((resolve, reject) => waiting.set(entry, { resolve, reject }));
}

/** Sends what an earlier page left behind. If that page is still open and sends it too, it counts once. */
export async function sendUnsaved() {
  await loadStudies();
  if (!hasAdopted) queue = [...written().filter((entry) => entry.tab !== tab), ...queue];
  hasAdopted = true;
  await send();
}

/** Gives `null` if the other tab's edit is to stand. @param {Unsaved} entry @returns {Promise<ChapterTree | null>} */
async function deliver(entry) {
  const path = `studies/${entry.study}/${entry.chapter}`;
  try {
    return await askBriefly(path, entry);
  } catch (error) {
    if (refusalOf(error) !== CONFLICT) throw error;
    /** @type {ChapterTree} */
    const theirs = await askBriefly(path);
    const edit = await settleClash(entry.edit, theirs.tree, messageOf(error));
    return edit && deliver(Object.assign(entry, { edit, seen: theirs.version }));
  }
}

const send = inTurn(async () => {
  for (let entry; (entry = queue[0]);) {
    const waiter = waiting.get(entry);
    try {
      const saved = await deliver(entry);
      waiter?.resolve(saved);
    } catch (error) {
      if (!refusalOf(error)) return wait(messageOf(error));
      // The board tells of a move that it could not make. Typed words are handed back.
      if (waiter && entry.edit.type !== "comment") waiter.reject(error);
      else await tellLoss(entry.edit, messageOf(error));
      waiter?.resolve(null);
    }
    waiting.delete(entry);
    stall = "";
    update([entry], []);
  }
});

/** @type {number | undefined} */
let retry;

/** @param {string} why */
function wait(why) {
  stall = why;
  waiting.forEach(({ resolve }) => resolve(null));
  waiting.clear();
  update([], []);
  clearTimeout(retry);
  retry = setTimeout(send, RETRY_MS);
}

addEventListener("beforeunload", (event) => {
  if (!queue.length) return;
  event.preventDefault();
  event.returnValue = true;
});
