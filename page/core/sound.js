// Every sound is a few notes from an oscillator.

import { recall, remember } from "./memory.js";

/** Each note is its pitch in hertz, its start and its length in seconds. */
const SOUNDS = {
  roll: {
    wave: "square",
    notes: [
      [190, 0, 0.03],
      [260, 0.08, 0.03],
      [160, 0.17, 0.03],
      [230, 0.3, 0.03],
      [140, 0.42, 0.04],
    ],
  },
  shut: {
    wave: "triangle",
    notes: [
      [170, 0, 0.09],
      [110, 0.03, 0.1],
    ],
  },
  good: {
    wave: "sine",
    notes: [
      [660, 0, 0.1],
      [880, 0.08, 0.16],
    ],
  },
  bad: { wave: "sawtooth", notes: [[150, 0, 0.18]] },
  win: {
    wave: "triangle",
    notes: [
      [523, 0, 0.2],
      [659, 0.13, 0.2],
      [784, 0.26, 0.2],
      [1047, 0.39, 0.6],
    ],
  },
  blast: {
    wave: "sawtooth",
    notes: [
      [90, 0, 0.2],
      [55, 0.04, 0.35],
    ],
  },
};

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return recall("muted") === "true";
}

/** @param {boolean} muted */
export function mute(muted) {
  remember("muted", String(muted));
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  // A browser allows no sound before the first touch, and would save it all up until then.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave), frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.1, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
