// The colours and small shapes that the map and its legend share.

/** @import { CityPicture } from "../types" */

/**
 * @typedef {object} Scene One painting of the map.
 * @property {CanvasRenderingContext2D} pen
 * @property {CityPicture[]} cities
 * @property {number[][]} points By city, its place on the canvas.
 * @property {number[]} pitch The pixels from one city to the next, across and down.
 * @property {number} unit A city's radius, by which all else is sized.
 * @property {number} width
 * @property {(city: number) => boolean} stands
 * @property {(city: number) => boolean} isInView
 */

export const CITY = "#dbe4ff";
export const RUIN = "#ff5a47";
export const TELEPORT = "#62d4f5";
export const ESCAPE = "#ffb347";
const TEAMS = ["#6fe39a", "#f08ae0", "#62d4f5", "#f7d154", "#9aa8ff", "#f3f3f3"];

/** @param {number | null} team */
export function teamColour(team) {
  return TEAMS[((team ?? 1) - 1) % TEAMS.length];
}

/**
 * From blue for the least of these chances to red for the most, which most colour-blind eyes can follow too.
 * @param {number[]} chances
 */
export function riskScale(chances) {
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  /** @param {number} chance */
  const colour = (chance) => {
    const share = most > least ? (chance - least) / (most - least) : chance;
    return `hsl(${share < 0.5 ? 210 : 8} 95% ${92 - 32 * Math.abs(2 * share - 1)}%)`;
  };
  return { least, most, colour };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
export function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {typeof disc} */
export function ring(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, radius / 7) }).stroke();
}

/** @type {typeof disc} */
export function cross(pen, x, y, radius, colour) {
  pen.beginPath();
  for (const slope of [1, -1]) {
    pen.moveTo(x - radius, y - slope * radius);
    pen.lineTo(x + radius, y + slope * radius);
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1.5, radius / 2.5) }).stroke();
}

/** @type {typeof disc} */
export function cage(pen, x, y, radius, colour) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, radius / 8) });
  pen.strokeRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} from
 * @param {number[]} to
 * @param {string} colour
 * @param {number[]} dashes
 */
export function trail(pen, from, to, colour, dashes) {
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(to[0], to[1]);
  pen.setLineDash(dashes);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5 }).stroke();
  pen.setLineDash([]);
}
