// The rarer things to do with a lesson: choose how it is read, and take it as a study or a file.

import { saveFile } from "../analysis/files.js";
import { ask, messageOf } from "../api.js";
import { el } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { menuItem } from "../parts/game-menu.js";
import { go } from "../router.js";
import { saveOwn } from "../studies/importing.js";
import { canSpeak } from "./voice.js";

/** @param {ShownLesson} lesson @param {import("./card.js").Card} card */
export function openLessonMenu({ id, title }, card) {
  /** @param {(pgn: string) => unknown} task */
  const withPgn = (task) => () =>
    ask(`course/${id}/pgn`)
      .then((/** @type {LessonFile} */ { pgn }) => task(pgn))
      .catch((error) => openDialog(title, el("p", { class: "fault", role: "alert" }, messageOf(error))));
  const copy = async (/** @type {string} */ pgn) => go(`study/${(await saveOwn(pgn, {})).studies[0]}`);
  const download = (/** @type {string} */ pgn) =>
    saveFile(`tabuleiro-${id}.pgn`, new Blob([pgn], { type: "application/x-chess-pgn" }));
  const toggle = () => (card.readsAloud = !card.readsAloud);
  const items = [
    canSpeak() && menuItem(card.readsAloud ? "course-reading-off" : "course-reading-on", toggle),
    menuItem("course-copy", withPgn(copy)),
    menuItem("course-download", withPgn(download)),
  ];
  openDialog(title, el("div", { class: "stack" }, ...items));
}
