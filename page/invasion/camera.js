// Which part of a map is in view, and the drags, pinches, taps and keys that change that.

/** @import { Framing } from "../core/address.js" */
/** @import { Attributes } from "../core/render.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
const DOUBLE_TAP_MS = 350;
const TAP_PIXELS = 24;
const WHEEL_PIXELS_TO_DOUBLE = 300;

export class Camera {
  zoom = 1;
  /** The canvas's width and height, in pixels. */
  room = [0, 0];
  #size;
  #centre;
  /** @type {Map<number, number[]>} Where each finger is. */
  #fingers = new Map();
  #lastTap = { time: -Infinity, place: [0, 0] };

  /** @param {number[]} size The map's columns and rows. */
  constructor(size) {
    this.#size = size;
    this.#centre = size.map((cells) => (cells - 1) / 2);
  }

  /** @returns {Attributes} The canvas's actions. */
  gestures() {
    return {
      onpointerdown: (event) => this.#press(event),
      // A mouse that only passes over the map need not have it painted again.
      onpointermove: this.#fingers.size > 0 && ((event) => this.#drag(event)),
      onpointerup: (event) => this.#fingers.delete(event.pointerId),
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
    return this.room.map((pixels, axis) => (this.zoom * pixels) / (this.#size[axis] + 0.3));
  }

  /**
   * Where these columns and rows are on the canvas.
   * @param {number[][]} places
   */
  project(places) {
    const [pitch, room] = [this.pitch(), this.room];
    return places.map((place) => place.map((cell, axis) => (cell - this.#centre[axis]) * pitch[axis] + room[axis] / 2));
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
    this.#pan(pixels);
  }

  /** @param {PointerEvent & { target: Element }} event */
  #press(event) {
    const place = [event.offsetX, event.offsetY];
    event.target.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, place);

    const isSoon = performance.now() - this.#lastTap.time < DOUBLE_TAP_MS;
    const isDouble = event.isPrimary && isSoon && distance(place, this.#lastTap.place) < TAP_PIXELS;
    this.#lastTap = { time: isDouble ? -Infinity : performance.now(), place };
    // From the closest view, a double tap goes back to the whole map.
    if (isDouble) this.zoomBy(this.zoom < this.#closest() ? 2.5 : 0, place);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = [event.offsetX, event.offsetY];
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, to);
    const isTap = !other && distance(to, this.#lastTap.place) < TAP_PIXELS;
    if (!isTap) this.#lastTap.time = -Infinity;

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

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
