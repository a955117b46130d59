// Buttons. A double tap does one thing, even where the first tap puts another button under the finger.

/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_KEY_MS = 150;
/** How far a finger strays between the two taps of a pair. */
const DOUBLE_TAP_PIXELS = 40;

/** @type {{ time: number, place: number[] | null } | null} The last press that did something. */
let last = null;
let deafUntil = 0;

/**
 * Ignores every press for a while, for those were meant for a screen that has just gone.
 * @param {number} milliseconds
 */
export function ignorePresses(milliseconds) {
  deafUntil = performance.now() + milliseconds;
}

/** Something was picked or typed, so the next press is no echo of the last. */
export function notePick() {
  last = null;
}

/** @param {MouseEvent} click */
function notePress(click) {
  last = { time: performance.now(), place: placeOf(click) };
}

/** @param {MouseEvent} click */
function placeOf(click) {
  return click.detail > 0 ? [click.clientX, click.clientY] : null;
}

/** @param {MouseEvent} click */
function isEcho(click) {
  if (!last) return false;
  const age = performance.now() - last.time;
  const place = placeOf(click);
  if (!place || !last.place) return !place && !last.place && age < DOUBLE_KEY_MS;
  return age < DOUBLE_TAP_MS && Math.hypot(place[0] - last.place[0], place[1] - last.place[1]) < DOUBLE_TAP_PIXELS;
}

// This comes before any element's own handler, and so covers links and forms too.
addEventListener(
  "click",
  (click) => {
    if (isEcho(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (click.target instanceof Element && click.target.closest("a")) {
      notePress(click);
    }
  },
  { capture: true },
);

/**
 * For a choice that costs nothing to repeat or to change, such as a tile or a letter.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function picker(label, action, attributes = {}) {
  return pressable(label, attributes, () => {
    notePick();
    action();
  });
}

/**
 * For something that happens once.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  return pressable(label, attributes, (click) => {
    if (performance.now() < deafUntil) return;
    notePress(click);
    action();
  });
}

/**
 * A button that is marked and not truly disabled keeps the keyboard's place.
 * @param {HTMLElement} element
 * @param {boolean} isEnabled
 */
export function enable(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {Child} label
 * @param {Record<string, string>} attributes
 * @param {(click: MouseEvent) => void} onPress
 */
function pressable(label, attributes, onPress) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (click) => {
    if (element.getAttribute("aria-disabled") !== "true") onPress(click);
  });
  return element;
}
