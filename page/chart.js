// A small line chart.

import { el } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} caption
 * @param {[number, number][]} points In order of x, from 0.
 * @param {number} low
 * @param {number} high
 */
export function chart(caption, points, low, high) {
  const width = Math.max(1, points.at(-1)?.[0] ?? 1);
  const line = document.createElementNS(SVG, "polyline");
  const scaled = points.map(([x, y]) => `${x / width},${1 - Math.min(1, Math.max(0, (y - low) / (high - low)))}`);
  line.setAttribute("points", [scaled[0], ...scaled].join(" "));
  const picture = document.createElementNS(SVG, "svg");
  const attributes = { class: "chart", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  Object.entries(attributes).forEach(([name, value]) => picture.setAttribute(name, value));
  picture.append(line);
  return el("figure", {}, picture, el("figcaption", {}, caption));
}
