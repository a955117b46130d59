// A small line chart.

/** @import { Child } from "./render.js" */
import { el } from "./render.js";

/** @typedef {[number, number][]} Points In order of x, from 0. */

/** @type {(points: Points, low: number, high: number) => Child} */
export function line(points, low, high) {
  const width = Math.max(1, points.at(-1)?.[0] ?? 1);
  const scaled = points.map(([x, y]) => `${x / width},${1 - Math.min(1, Math.max(0, (y - low) / (high - low)))}`);

  const frame = { class: "chart", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return el("svg", frame, el("polyline", { points: [scaled[0], ...scaled].join(" ") }));
}
