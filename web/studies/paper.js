// A study as a file, and on paper.

import { saveFile } from "../analysis/files.js";
import { layOut } from "../analysis/print.js";
import { ask } from "../api.js";
import { el } from "../dom.js";
import { indexOfSide } from "../names.js";
import { chapterName } from "./common.js";

/** @param {ShownStudy} study @param {ListedChapter} [chapter] Only this one. */
export async function downloadStudy(study, chapter) {
  /** @type {StudyFile} */
  const { pgn } = await ask(`studies/${study.id}/pgn${chapter ? `?chapter=${chapter.id}` : ""}`);
  const words = `${study.name} ${chapter ? chapterName(study, chapter) : ""}`.slice(0, 80).match(/[\p{L}\d]+/gu);
  saveFile(`${words?.join("-") ?? "tabuleiro"}.pgn`, new Blob([pgn], { type: "application/x-chess-pgn" }));
}

/** @param {ShownStudy} study @param {HTMLDialogElement} dialog Closing it meanwhile cancels. */
export async function printStudy(study, dialog) {
  const load = async (/** @type {ListedChapter} */ chapter) => {
    /** @type {ChapterTree} */
    const { tree } = await ask(`studies/${study.id}/${chapter.id}`);
    // In a file from lichess the event only repeats the names.
    if (tree.tags.Event?.startsWith(`${study.name}: `)) delete tree.tags.Event;
    const number = chapter.name && `${study.chapters.indexOf(chapter) + 1}. `;
    const title = number + chapterName(study, chapter);
    return { tree, title, flipped: indexOfSide(chapter.orientation) === 1 };
  };
  const chapters = await Promise.all(study.chapters.filter((chapter) => chapter.is_readable).map(load));
  if (!dialog.open) return;
  dialog.close();
  layOut(chapters);
  document.querySelector(".printout")?.prepend(el("h1", { class: "of-study" }, study.name));
  window.print();
}
