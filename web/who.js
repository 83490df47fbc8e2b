// What this browser is to the club: the teacher's, a member's, a shared tablet or a stranger's.

import { ask } from "./api.js";
import { openDrawer, recall } from "./memory.js";

/** @type {Who} */
export let who = { club: null, teacher: false, tablet: false, member: null };
/** Whose seats and games the page has loaded. @type {string | undefined} */
let opened;

/** When the member changes, the page starts again, so that nothing of the last one stays on it. */
export async function askWho() {
  /** @type {Who | null} */
  const told = await ask("club/who").catch(() => null);
  who = told ?? who;
  const own = who.member ? `${who.member.id}-${who.member.joined}.` : "";
  const drawer = told ? own : (opened ?? recall("drawer", ""));
  if (opened === undefined) openDrawer((opened = drawer));
  else if (drawer !== opened) startAgain("club");
}

/** Loads the page again at another screen. @param {string} fragment */
export function startAgain(fragment) {
  history.replaceState(null, "", `#${fragment}`);
  location.reload();
}

// Someone has entered or left in another tab.
addEventListener("storage", ({ key }) => key === "tabuleiro.drawer" && askWho());
