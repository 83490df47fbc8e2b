// The rarer things to do with a game on screen, behind one button.

import { pgnAddress } from "../api.js";
import { el } from "../dom.js";
import { say } from "../words.js";
import { copy, openDialog } from "./dialog.js";
import { showHowToPlay } from "./how-to-play.js";
import { icon, tool } from "./icons.js";

/** The start screen, or another, set to begin from a position. @param {Start} start @param {"from" | "analysis" | "editor"} screen */
export function startFrom({ game, position, chess960 }, screen = "from") {
  return `${screen}?${new URLSearchParams({ game, position, ...(chess960 && { chess960: "1" }) })}`;
}

/** A choice runs after the menu has closed, since it may open a dialog. @param {string} key @param {() => void} task */
export function menuItem(key, task) {
  return el("button", { name: key.replace(/^\w+-/, ""), onclick: () => setTimeout(task) }, say(key));
}

/** @param {string} key @param {boolean} isFlipped */
export const reviewAddress = (key, isFlipped) => `review/${key}${isFlipped ? "/flipped" : ""}`;

/**
 * @param {Sheet} sheet @param {View} view
 * @param {boolean} isLive Two people are playing it, so its position is not offered to the computer.
 * @param {import("../dom.js").Child[]} more
 */
export function openGameMenu(sheet, view, isLive, ...more) {
  const start = startFrom({ game: sheet.game, chess960: sheet.chess960, position: view.position });
  const items = [
    ...more,
    menuItem("web-copy-position", () => copy(view.position)),
    el("a", { class: "button", href: pgnAddress(sheet.key), download: true }, say("web-download")),
    !isLive && el("a", { class: "button", href: `#${start}` }, say("web-play-from-here")),
    !isLive && el("a", { class: "button", href: `#game/${sheet.key}` }, say("web-analyse")),
    menuItem("web-how-to-play", () => showHowToPlay(sheet.game)),
  ];
  openDialog(say("web-this-game"), el("div", { class: "stack" }, ...items));
}

/** What is at hand for a game that is not being played. @param {Sheet} sheet @param {import("../viewer/viewer.js").Viewer} viewer */
export function keepingTools(sheet, viewer) {
  return [
    tool("copy-position", "copy", () => viewer.view && copy(viewer.view.position)),
    el(
      "a",
      { class: "button quiet tool", href: pgnAddress(sheet.key), download: true },
      icon("download"),
      say("web-download"),
    ),
  ];
}
