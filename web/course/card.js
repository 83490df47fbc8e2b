// The words beside a lesson's board: what to do, and what has just happened. It reads them aloud.

import { el, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { iconButton } from "../parts/icons.js";
import { isSoundOn } from "../sounds.js";
import { say } from "../words.js";
import { canSpeak, hush, speak, whenVoicesChange } from "./voice.js";

export class Card {
  #task = el("p", { class: "task" });
  #wanted = el("strong", { class: "wanted" });
  #told = el("div", { class: "feedback" });
  #speaker = iconButton("sound", say("course-read-aloud"), () => speak(this.#spoken), { class: "speaker" });
  element = el(
    "div",
    { class: "lesson-card" },
    this.#speaker,
    el("div", { class: "words", role: "status" }, this.#task, this.#told),
    this.#wanted,
  );
  /** What the speaker button says. */
  #spoken = "";
  #isForBeginners;

  /** @param {boolean} isForBeginners @param {AbortSignal} signal */
  constructor(isForBeginners, signal) {
    this.#isForBeginners = isForBeginners;
    const offerVoice = () => {
      const hasArrived = this.#speaker.hidden && canSpeak();
      this.#speaker.hidden = !canSpeak();
      if (hasArrived) this.#read(this.#spoken);
    };
    offerVoice();
    whenVoicesChange(offerVoice, signal);
    signal.addEventListener("abort", hush);
  }

  /** Whether each text is read as it appears. Until someone chooses, only the first lessons are. */
  get readsAloud() {
    return recall("read-aloud", this.#isForBeginners);
  }

  set readsAloud(isOn) {
    remember("read-aloud", isOn);
    this.#read(this.#spoken);
  }

  /** Sets a task, with the name of the square to find if there is one. @param {string} text @param {string | null} [wanted] */
  ask(text, wanted) {
    this.#task.textContent = text;
    this.#wanted.textContent = wanted ?? "";
    this.clear();
    this.#read(this.#spoken);
  }

  /** Goes on to the next square to find. @param {string | null} wanted */
  want(wanted) {
    this.#wanted.textContent = wanted ?? "";
    this.clear();
    if (wanted) this.#read(spelled(wanted));
  }

  /** @param {"wrong" | "note" | "solved" | "waiting"} kind @param {string} text @param {Node} [picture] */
  tell(kind, text, picture) {
    this.element.dataset.told = kind;
    fill(this.#told, picture, el("p", {}, text));
    if (kind === "solved") this.#spoken = text;
    this.#read(text);
  }

  /** Leaves only the task. */
  clear() {
    delete this.element.dataset.told;
    fill(this.#told);
    this.#spoken = `${this.#task.textContent} ${spelled(this.#wanted.textContent ?? "")}`.trim();
  }

  /** @param {string} text */
  #read(text) {
    if (text && this.readsAloud && isSoundOn()) speak(text);
    else hush();
  }
}

/** So that a voice says a letter and a number, and not a word. @param {string} square */
const spelled = (square) => square.toUpperCase().replace(/\d+/, " $&");
