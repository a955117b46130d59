// Buttons. A double tap does one thing, even where the first tap puts another button under the finger.

/** @import { Attributes, Child, Sketch } from "./render.js" */
import { el } from "./render.js";

/** @typedef {(() => unknown) | null | false} Deed What a press does. Without one, the button is off. */
/** @typedef {(label: Child, action: Deed, attributes?: Attributes) => Sketch} Button */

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
function placeOf(click) {
  return click.detail > 0 ? [click.clientX, click.clientY] : null;
}

/** @param {number[] | null} place A key has none. */
function isEcho(place) {
  if (!last) return false;
  const age = performance.now() - last.time;
  if (!place || !last.place) return !place && !last.place && age < DOUBLE_KEY_MS;
  return age < DOUBLE_TAP_MS && Math.hypot(place[0] - last.place[0], place[1] - last.place[1]) < DOUBLE_TAP_PIXELS;
}

// This comes before any element's own handler, and so covers links and forms too.
addEventListener(
  "click",
  (click) => {
    // The page's own click, such as on a hidden file chooser, is part of the press that made it.
    if (!click.isTrusted) return;
    if (isEcho(placeOf(click))) {
      click.preventDefault();
      click.stopPropagation();
    } else if (click.target instanceof Element && click.target.closest("a")) {
      last = { time: performance.now(), place: placeOf(click) };
    }
  },
  { capture: true },
);

/**
 * Does what a button would, with the same care. A key's press has no place.
 * @param {Deed} action
 * @param {number[] | null} [place]
 */
export function press(action, place = null) {
  if (!action || isEcho(place) || performance.now() < deafUntil) return;
  last = { time: performance.now(), place };
  return action();
}

/**
 * For something that happens once. A button that is marked, and not truly disabled, keeps the keyboard's place.
 * @type {Button}
 */
export function button(label, action, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ click) => press(action, placeOf(click));
  return el("button", { type: "button", "aria-disabled": !action, onclick, ...attributes }, label);
}

/**
 * For a choice that costs nothing to repeat or to change, such as a tile or a letter.
 * @type {Button}
 */
export function picker(label, action, attributes = {}) {
  const onclick = () => {
    if (!action) return;
    notePick();
    return action();
  };
  return button(label, action, { ...attributes, onclick });
}

/** @type {(label: string, href: string, attributes?: Attributes) => Sketch} */
export function linkButton(label, href, attributes = {}) {
  return el("a", { class: "button small", href, ...attributes }, label);
}

/**
 * Whether the keyboard was used to reach a control, which Enter and Space should then press.
 * @param {KeyboardEvent} event
 */
export function isOnControl({ target }) {
  return target instanceof Element && target.matches("button, a, summary");
}

/** @param {() => unknown} action What Enter does in a line of text. */
export function onEnter(action) {
  return (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    if (key !== "Enter" || !(target instanceof HTMLInputElement) || target.type === "file") return;
    event.preventDefault();
    return press(action);
  };
}
