// Reading aloud, where the browser has a voice for the language.

import { language } from "../words.js";

/** A little slower than the browser's own, for children. */
const RATE = 0.92;

/** A voice on the device comes first, since the others need the internet; then Brazil's Portuguese. */
function voice() {
  const rank = (/** @type {SpeechSynthesisVoice} */ { localService, lang }) =>
    2 * Number(localService) + Number(/^pt.BR/.test(lang));
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.filter(({ lang }) => lang.startsWith(language)).sort((a, b) => rank(b) - rank(a))[0];
}

export const canSpeak = () => Boolean(voice());

/** Voices may arrive after the page has. @param {() => void} listener @param {AbortSignal} signal */
export function whenVoicesChange(listener, signal) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener, { signal });
}

export const hush = () => window.speechSynthesis?.cancel();

/** Says this in place of whatever is being said. @param {string} text */
export function speak(text) {
  const chosen = voice();
  if (!chosen) return;
  hush();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang, rate: RATE }),
  );
}
