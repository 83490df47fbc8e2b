// Starts the page: its words, its link to the server and its screens.

import { byId } from "./dom.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { applyTheme, showHeader } from "./parts/header.js";
import { Router } from "./router.js";
import { ArenaScreen } from "./screens/arena.js";
import { gamesScreen } from "./screens/games.js";
import { homeScreen } from "./screens/home.js";
import { replayScreen } from "./screens/replay.js";
import { reviewScreen } from "./screens/review.js";
import { TableScreen } from "./screens/table.js";
import { browserLanguage, loadWords, say } from "./words.js";

/** @type {import("./router.js").Route[]} */
const ROUTES = [
  [/^$/, homeScreen],
  [/^from\?(.*)$/, homeScreen],
  [/^games$/, gamesScreen],
  [/^game\/([\w-]+)$/, replayScreen],
  [/^review\/([\w-]+)(\/flipped)?$/, reviewScreen],
  [/^arena\/(\w+)$/, (visit, code) => new ArenaScreen(visit, code.toUpperCase())],
  [/^([a-z\d]{6})$/i, (visit, code) => new TableScreen(visit, code.toUpperCase())],
];

/** The owner's secret leaves the address bar at once, so that it is not shared or projected by accident. */
function takeSecret() {
  const secret = /^#owner=([\w-]+)$/.exec(location.hash)?.[1];
  if (!secret) return false;
  remember("secret", secret);
  history.replaceState(null, "", location.pathname);
  return true;
}

/** @param {Update} update */
function hear(update) {
  const banner = byId("banner");
  if (update.type === "welcome") banner.textContent = "";
  if (update.type === "lost" && !banner.textContent) banner.textContent = say("web-link-lost");
  router.page?.hear?.(update);
}

function draw() {
  showHeader(switchLanguage);
  router.show();
}

/** @param {string} code */
async function switchLanguage(code) {
  try {
    await loadWords(code);
  } catch {
    // The server is away, and the banner says so.
    return;
  }
  remember("language", code);
  link.greet();
  draw();
}

applyTheme();
takeSecret();
await loadWords(recall("language", browserLanguage()));
const link = new Link(hear);
const router = new Router(ROUTES, link);
draw();
addEventListener("hashchange", () => {
  if (takeSecret()) link.greet();
  draw();
  scrollTo(0, 0);
  byId("screen").focus({ preventScroll: true });
});
