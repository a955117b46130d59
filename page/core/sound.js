// Every sound is made on the spot, from knocks on wood and the notes of one scale.

/** @import { Attributes } from "./render.js" */
import { recall, remember } from "./memory.js";
import { picker } from "./press.js";

/** @typedef {(audio: AudioContext, step: number) => void} Sound */

/** A pentatonic scale, in hertz, so that any notes go together. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  tap: (audio) => knock(audio, 0, 2200, 0.25),
  tick: (audio) => knock(audio, 0, 3200, 0.35),
  roll: (audio) => [0, 0.07, 0.16, 0.22, 0.33, 0.42].forEach((at) => knock(audio, at, 900 + 1200 * Math.random())),
  shut: (audio) => [520, 340].forEach((pitch, place) => knock(audio, 0.12 + 0.05 * place, pitch, 1.6)),
  good: (audio, step) => tune(audio, [step, step + 2], 0.07),
  bad: (audio) => [196, 165].forEach((pitch, place) => note(audio, 0.1 * place, pitch, 0.16)),
  stuck: (audio) => tune(audio, [3, 2, 0], 0.13),
  bonus: (audio) => tune(audio, [2, 4, 5, 7, 9], 0.06),
  win: (audio) => tune(audio, [2, 4, 5, 7, 5, 7], 0.11),
  "match-won": (audio) => tune(audio, [0, 2, 4, 5, 4, 5, 7, 10], 0.13),
  blast: (audio) => [110, 70, 55].forEach((pitch, place) => note(audio, 0.04 * place, pitch, 0.4)),
};

/** @type {AudioContext | undefined} */
let audio;

function isMuted() {
  return recall("muted") === "true";
}

/** @param {Attributes} [attributes] */
export function soundButton(attributes) {
  const toggle = () => remember("muted", String(!isMuted()));
  return picker(isMuted() ? "Turn the sound on" : "Turn the sound off", toggle, attributes);
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [step] How far up the scale, for a sound that can rise.
 */
export function play(name, step = 0) {
  // A browser allows no sound before the first touch, and would save it all up until then.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  SOUNDS[name](audio, step);
}

/** @type {(audio: AudioContext, steps: number[], beat: number) => void} */
function tune(audio, steps, beat) {
  steps.forEach((step, place) => {
    const isLast = place === steps.length - 1;
    note(audio, beat * place, SCALE[Math.min(step, SCALE.length - 1)], isLast ? 0.6 : 0.25);
  });
}

/** @type {(audio: AudioContext, delay: number, frequency: number, seconds: number) => void} */
function note(audio, delay, frequency, seconds) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  fadeOut(tone, tone, { delay, seconds, volume: 0.14 });
}

/** @type {(audio: AudioContext, delay: number, frequency: number, volume?: number) => void} A burst of noise, tuned. */
function knock(audio, delay, frequency, volume = 0.8) {
  const seconds = 0.06;
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );

  const noise = new AudioBufferSourceNode(audio, { buffer });
  const wood = noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 5 }));
  fadeOut(noise, wood, { delay, seconds, volume });
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} voice What the source has been passed through.
 * @param {{ delay: number, seconds: number, volume: number }} shape
 */
function fadeOut(source, voice, { delay, seconds, volume }) {
  const audio = source.context;
  const start = audio.currentTime + delay;
  const fader = new GainNode(audio);
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  voice.connect(fader).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
