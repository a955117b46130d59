// Draws a die.

/** @import { Attributes, Child } from "../core/render.js" */
import { el } from "../core/render.js";

/** For each face, the cells of a three-by-three grid that have a pip. A face of 0 is blank. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/** @type {(face: number, attributes?: Attributes) => Child} */
export function die(face, attributes) {
  const cells = [..."012345678"].map((cell) => el("i", { class: PIPS[face].includes(cell) ? "pip" : "" }));
  return el("span", { class: face === 0 ? "die blank" : "die", ...attributes }, cells);
}
