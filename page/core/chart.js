// A small line chart.

import { el } from "./render.js";

/**
 * @param {string} caption
 * @param {[number, number][]} points In order of x, from 0.
 * @param {number} low
 * @param {number} high
 */
export function chart(caption, points, low, high) {
  const width = Math.max(1, points.at(-1)?.[0] ?? 1);
  const scaled = points.map(([x, y]) => `${x / width},${1 - Math.min(1, Math.max(0, (y - low) / (high - low)))}`);
  const line = el("polyline", { points: [scaled[0], ...scaled].join(" ") });

  const frame = { class: "chart", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return el("figure", {}, el("svg", frame, line), el("figcaption", {}, caption));
}
