// How each team looks: a shape as well as a colour, on the map, in the legend and on the chart.

/** @import { Attributes, Child } from "../core/render.js" */
import { el } from "../core/render.js";

/** Seven colours and eight shapes, so that the first 56 teams all differ. */
const COLOURS = ["#6fe39a", "#f08ae0", "#62d4f5", "#f7d154", "#9aa8ff", "#f3f3f3", "#ffab7a"];
/** Each has about the area of a disc of radius 1. */
const SHAPES = [
  "M-1 0A1 1 0 0 1 1 0A1 1 0 0 1-1 0Z",
  "M0-1.45L1.3 .85H-1.3Z",
  "M-.9-.9H.9V.9H-.9Z",
  "M0-1.3L1.3 0 0 1.3-1.3 0Z",
  "M0 1.45L1.3-.85H-1.3Z",
  "M-.48-1.15H.48V-.48H1.15V.48H.48V1.15H-.48V.48H-1.15V-.48H-.48Z",
  "M0-1.4L.44-.6 1.33-.43 .71 .23 .82 1.13 0 .75-.82 1.13-.71 .23-1.33-.43-.44-.6Z",
  "M-1.1-1H1.1L.5 0 1.1 1H-1.1L-.5 0Z",
];
const OUTLINES = SHAPES.map((shape) => new Path2D(shape));

/** @type {(choices: unknown[], team: number | null) => number} */
function placeAmong(choices, team) {
  return ((team ?? 1) - 1) % choices.length;
}

/** @param {number | null} team */
export function teamColour(team) {
  return COLOURS[placeAmong(COLOURS, team)];
}

/** @param {number | null} team */
export function teamName(team) {
  return team ? `Team ${team}` : "Aliens";
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, team: number | null) => void} */
export function paintBody(pen, x, y, radius, team) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  pen.fillStyle = teamColour(team);
  pen.fill(OUTLINES[placeAmong(SHAPES, team)]);
  pen.restore();
}

/** @type {(team: number | null, attributes?: Attributes) => Child} */
export function teamMark(team, attributes = {}) {
  const body = el("path", { d: SHAPES[placeAmong(SHAPES, team)], fill: teamColour(team) });
  return el("svg", { class: "team-mark", viewBox: "-1.8 -1.8 3.6 3.6", "aria-hidden": true, ...attributes }, body);
}
