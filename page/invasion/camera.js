// Which part of a map is in view, and the drags, pinches, taps and keys that change that.

/** @import { Framing } from "../core/address.js" */
/** @import { Attributes } from "../core/render.js" */
import { act } from "../core/render.js";
import { distance } from "./roads.js";

/** @typedef {(point: number[]) => () => unknown} TapReader Says what a tap here would do. */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
const DOUBLE_TAP_MS = 350;
const TAP_PIXELS = 24;
/** A finger that moves further than this is dragging. */
const STILL_PIXELS = 8;
const WHEEL_PIXELS_TO_DOUBLE = 300;

export class Camera {
  zoom = 1;
  /** The canvas's width and height, in pixels. */
  room = [0, 0];
  /** Whether the player has moved it by hand, since it last began to follow something. */
  isHeld = false;
  #size;
  #hasSquareCells;
  #centre;
  /** @type {Map<number, number[]>} Where each finger is. */
  #fingers = new Map();
  #lastTap = { time: -Infinity, place: [0, 0] };
  /** @type {(() => unknown) | null} What the finger that is down will do, if it is a single tap. */
  #tap = null;
  #tapTimer = 0;

  /**
   * @param {number[]} size The map's columns and rows.
   * @param {boolean} hasSquareCells Otherwise the map is stretched to fill the canvas.
   */
  constructor(size, hasSquareCells) {
    this.#hasSquareCells = hasSquareCells;
    this.#size = size;
    this.#centre = size.map((cells) => (cells - 1) / 2);
  }

  /** @type {(readTap: TapReader, signal: AbortSignal) => Attributes} The canvas's actions. */
  gestures(readTap, signal) {
    return {
      onpointerdown: (event) => this.#press(event, readTap),
      // A mouse that only passes over the map need not have it painted again.
      onpointermove: this.#fingers.size > 0 && ((event) => this.#drag(event)),
      onpointerup: (event) => this.#lift(event, signal),
      onpointercancel: (event) => this.#fingers.delete(event.pointerId),
      onwheel: (event) => this.#wheel(event),
      onkeydown: (event) => this.#arrow(event),
    };
  }

  /** @returns {Framing} */
  framing() {
    return { zoom: this.zoom, centre: this.#centre };
  }

  /** @param {Framing} framing */
  returnTo({ zoom, centre }) {
    this.#zoomTo(zoom);
    this.#centre = centre;
  }

  /** The pixels from one city to the next, across and down. */
  pitch() {
    const fitting = this.room.map((pixels, axis) => (this.zoom * pixels) / (this.#size[axis] + 0.3));
    return this.#hasSquareCells ? fitting.map(() => Math.min(...fitting)) : fitting;
  }

  /** @returns {(place: number[]) => number[]} Gives the point of the canvas for a column and a row. */
  projection() {
    const [pitch, room, centre] = [this.pitch(), this.room, this.#centre];
    return (place) => place.map((cell, axis) => (cell - centre[axis]) * pitch[axis] + room[axis] / 2);
  }

  /** @param {number[]} point Of the canvas. */
  centreOn(point) {
    this.#pan(point.map((at, axis) => this.room[axis] / 2 - at));
  }

  /**
   * @param {number} factor
   * @param {number[]} [about] The point of the canvas that stays still, or else its middle.
   */
  zoomBy(factor, about) {
    const before = this.zoom;
    this.#zoomTo(before * factor);
    const offCentre = this.room.map((pixels, axis) => (about ? about[axis] - pixels / 2 : 0));
    this.#pan(offCentre.map((pixels) => pixels * (1 - this.zoom / before)));
  }

  /** @param {number} zoom */
  #zoomTo(zoom) {
    this.zoom = Math.min(Math.max(1, zoom), this.#closest());
  }

  #closest() {
    return Math.max(2, Math.max(...this.#size) / 3);
  }

  /** @param {number[]} pixels */
  #pan(pixels) {
    this.#centre = this.pitch().map((pitch, axis) => {
      const last = this.#size[axis] - 1;
      const margin = last / 2 / this.zoom;
      return Math.min(Math.max(this.#centre[axis] - pixels[axis] / pitch, margin), last - margin);
    });
  }

  /** @param {KeyboardEvent} event */
  #arrow(event) {
    const pixels = ARROWS[event.key];
    if (!pixels) return;
    event.preventDefault();
    this.isHeld = true;
    this.#pan(pixels);
  }

  /** @type {(event: PointerEvent & { target: Element }, readTap: TapReader) => void} */
  #press(event, readTap) {
    const place = [event.offsetX, event.offsetY];
    event.target.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, place);

    const isSoon = performance.now() - this.#lastTap.time < DOUBLE_TAP_MS;
    const isDouble = event.isPrimary && isSoon && distance(place, this.#lastTap.place) < TAP_PIXELS;
    this.#lastTap = { time: isDouble ? -Infinity : performance.now(), place };
    this.#tap = event.isPrimary && event.button === 0 && !isDouble ? readTap(place) : null;
    if (!isDouble) return;

    clearTimeout(this.#tapTimer);
    this.isHeld = true;
    // From the closest view, a double tap goes back to the whole map.
    this.zoomBy(this.zoom < this.#closest() ? 2.5 : 0, place);
  }

  /** @type {(event: PointerEvent, signal: AbortSignal) => void} A tap waits, for it may be the first of two. */
  #lift(event, signal) {
    const tap = this.#fingers.delete(event.pointerId) && this.#tap;
    this.#tap = null;
    if (!tap) return;

    const wait = this.#lastTap.time + DOUBLE_TAP_MS - performance.now();
    this.#tapTimer = setTimeout(() => signal.aborted || act(tap), wait);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = [event.offsetX, event.offsetY];
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (this.#tap && distance(to, from) < STILL_PIXELS) return;

    this.#fingers.set(event.pointerId, to);
    this.#tap = null;
    this.#lastTap.time = -Infinity;
    this.isHeld = true;
    if (other) this.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), other);
    else this.#pan([to[0] - from[0], to[1] - from[1]]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // With the whole map in view, the wheel still scrolls down the page.
    if (this.zoom === 1 && event.deltaY > 0) return;
    event.preventDefault();
    this.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), [event.offsetX, event.offsetY]);
  }
}
