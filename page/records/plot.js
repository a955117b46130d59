// A chart with its axes. Their marks are text, and so keep their size however wide the chart is.

/** @import { Child } from "../core/render.js" */
/** @import { Chart } from "../types" */
import { el } from "../core/render.js";

/** @param {Chart} chart */
export function plot({ title, shape, values, low, high, up, across, across_label }) {
  /** @type {(value: number, place: number) => Child} */
  const bar = (value, place) => {
    const style = { height: `${(100 * (value - low)) / (high - low)}%` };
    return el(
      "div",
      { style },
      el("span", { class: "unseen" }, `${across_label} ${across[place]}: `),
      el("b", {}, value),
    );
  };
  /** @param {string[]} texts */
  const marks = (texts) => texts.map((text) => el("span", {}, text));

  return el(
    "figure",
    { class: `plot plot-${shape}` },
    el("figcaption", {}, title),
    el("div", { class: "up", "aria-hidden": true }, marks(up)),
    el("div", { class: "area" }, shape === "line" ? line(values, low, high) : values.map(bar)),
    el("div", { class: "across", "aria-hidden": true }, marks(across)),
    el("small", { "aria-hidden": true }, across_label),
  );
}

/** @type {(values: number[], low: number, high: number) => Child} */
function line(values, low, high) {
  const width = Math.max(1, values.length - 1);
  const points = values.map((value, x) => `${x / width},${1 - Math.min(1, Math.max(0, (value - low) / (high - low)))}`);

  const frame = { class: "chart", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return el("svg", frame, el("polyline", { points: [points[0], ...points].join(" ") }));
}
