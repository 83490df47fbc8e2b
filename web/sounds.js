// Quiet sounds, made on the spot.

import { recall } from "./memory.js";

/** Each note is its pitch in hertz, when it starts and how long it lasts, in seconds. */
const SOUNDS = {
  move: [[290, 0, 0.07]],
  capture: [
    [220, 0, 0.06],
    [160, 0.05, 0.11],
  ],
  convert: [
    [290, 0, 0.07],
    [440, 0.1, 0.1],
    [587, 0.18, 0.14],
  ],
  check: [
    [290, 0, 0.07],
    [740, 0.06, 0.16],
  ],
  notice: [
    [523, 0, 0.14],
    [659, 0.12, 0.2],
  ],
  end: [
    [392, 0, 0.3],
    [494, 0.13, 0.3],
    [587, 0.26, 0.5],
  ],
};
const LOUDNESS = 0.14;

/** @type {AudioContext | undefined} */
let audio;

export const isSoundOn = () => recall("sound", true);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Browsers refuse sound until the person has touched the page.
  if (!isSoundOn() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Plays whatever suits the change between two states of a table. @param {State} before @param {State} now */
export function soundOfChange(before, now) {
  const offers = (/** @type {State} */ state) => Object.values(state.offers).filter(Boolean).length;
  if (now.result && !before.result) sound("end");
  else if (now.status !== before.status || offers(now) > offers(before)) sound("notice");
  else if (now.version === before.version) return;
  else if (now.check) sound("check");
  else if (now.last?.converted.length) sound("convert");
  else sound(now.last?.captured ? "capture" : "move");
}
