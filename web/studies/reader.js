// A chapter with its moves on show. Its owner's edits are saved; anyone else only tries moves.

import { AnalysisBoard } from "../analysis/analysis-board.js";
import { grow } from "../analysis/nodes.js";
import { scratch } from "../analysis/scratch.js";
import { el, refill } from "../dom.js";
import { indexOfSide } from "../names.js";
import { placeIn } from "../viewer/places.js";
import { say } from "../words.js";
import { askBriefly, inTurn, linkButton } from "./common.js";
import { saveEdit, stall, unsaved, watchUnsaved } from "./outbox.js";

/** More than the board can undo and redo. */
const SNAPSHOTS = 250;

/** @param {ShownStudy} study @param {ListedChapter} chapter */
export async function loadReader(study, chapter) {
  /** @type {ChapterTree} */
  const first = await askBriefly(`studies/${study.id}/${chapter.id}`);
  return (/** @type {import("../router.js").Visit} */ visit) => new Reader(visit, study, chapter, first);
}

class Reader {
  /** The latest version of which this tab has been shown everything. */
  #seen;
  /** The version at which the chapter had each PGN. Undoing to one undoes all that others did since. @type {Map<string, number>} */
  #versions = new Map();
  #edits = 0;
  /** A move that was played with the link down, to be followed once it is saved. @type {Extract<Edit, {type: "play"}> | null} */
  #waiting = null;
  #study;
  #chapter;

  /** @param {import("../router.js").Visit} visit @param {ShownStudy} study @param {ListedChapter} chapter @param {ChapterTree} first */
  constructor(visit, study, chapter, { tree, version }) {
    this.#study = study.id;
    this.#chapter = chapter;
    this.#seen = version;
    this.#versions.set(tree.pgn, version);
    const name = `chapter ${chapter.id} ${chapter.orientation}`;
    const place = placeIn(name);
    const source = study.is_own ? { edit: (/** @type {Edit} */ edit) => this.#save(edit) } : scratch(() => board.tree);
    /** @type {AnalysisBoard} */
    const board = (this.board = new AnalysisBoard(visit, source, { name, edit: study.is_own }));
    board.show(tree, place?.address ?? "");
    board.flip(place?.isFlipped ?? indexOfSide(chapter.orientation) === 1);

    const state = el("small", { class: "save-state" }, !study.is_own && say("studies-trying"));
    board.caption.append(
      el("div", { class: "row chapter-bar" }, state, linkButton("practise", `practise/${study.id}/${chapter.id}`)),
    );
    if (!study.is_own) return;
    const warning = el("div", { role: "alert", class: "told" });
    const tell = () => {
      const count = unsaved().length;
      // A lost link has its banner, and its advice to try again does not apply.
      const cause = stall !== say("web-no-answer") && ` ${stall}`;
      state.textContent = say(stall ? "studies-not-saved-yet" : count ? "studies-saving" : "studies-saved");
      refill(warning, stall && el("p", { class: "warning unsaved" }, say("studies-unsaved", { count }), cause));
    };
    board.status.append(warning);
    watchUnsaved(visit.signal, tell);
    watchUnsaved(visit.signal, () => this.#catchUp());
    board.element.addEventListener("focusout", () => setTimeout(this.#catchUp));
    // A comment is otherwise saved only after a pause in the typing.
    addEventListener("pagehide", () => board.notes.save(), { signal: visit.signal });
    tell();
  }

  /** @param {ListedChapter} chapter */
  refresh(chapter) {
    if (chapter.orientation !== this.#chapter.orientation) this.board.flip(indexOfSide(chapter.orientation) === 1);
    this.#chapter = chapter;
    return this.#catchUp();
  }

  /** @param {Edit} edit @returns {Promise<Edited>} */
  async #save(edit) {
    this.#edits++;
    const seen = edit.type === "restore" ? (this.#versions.get(edit.pgn) ?? this.#seen) : this.#seen;
    const saved = await saveEdit(this.#study, this.#chapter.id, edit, seen);
    if (saved) {
      if (saved.version === this.#seen + 1) this.#seen++;
      this.#remember(saved);
      return saved;
    }
    const { tree, path } = this.board;
    if (!stall) return { tree, path };
    if (edit.type === "play") this.#waiting ??= edit;
    // Notes can be shown without the rules, so writing goes on while the link is down.
    if (edit.type !== "comment" && edit.type !== "signs" && edit.type !== "shapes")
      throw new Error(say("studies-comes-later"));
    Object.assign(grow(tree).find(edit.path).notes, edit);
    return { tree, path };
  }

  /** @param {ChapterTree} chapter */
  #remember({ tree, version }) {
    this.#versions.delete(tree.pgn);
    this.#versions.set(tree.pgn, version);
    if (this.#versions.size > SNAPSHOTS) this.#versions.delete([...this.#versions.keys()][0]);
  }

  /** Shows what has been saved from elsewhere, once all from here has been. */
  #catchUp = inTurn(async () => {
    const { board } = this;
    await board.edits.settled;
    if (unsaved().length || this.#chapter.version <= this.#seen) return;
    const edits = this.#edits;
    /** @type {ChapterTree | null} */
    const latest = await askBriefly(`studies/${this.#study}/${this.#chapter.id}`).catch(() => null);
    if (!latest || edits !== this.#edits || this.#isTypingOver(latest.tree)) return;
    this.#seen = latest.version;
    this.#remember(latest);
    const [move, isThere] = [this.#waiting, this.#waiting?.path === board.path];
    this.#waiting = null;
    board.show(latest.tree, move && isThere ? [move.path, ...move.moves].join(" ").trim() : undefined);
  });

  /** Whether the comment field has the keyboard and another text than this tree's. Its next edit must then clash. @param {Tree} tree */
  #isTypingOver(tree) {
    const field = document.activeElement;
    if (!(field instanceof HTMLTextAreaElement) || !this.board.element.contains(field)) return false;
    if (!document.hasFocus()) field.blur();
    return (
      document.hasFocus() &&
      field.value.trim().split(/\s+/).join(" ") !== (grow(tree).find(this.board.path).notes.text ?? "")
    );
  }
}
