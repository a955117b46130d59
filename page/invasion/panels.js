// What surrounds an invasion's map: its timeline, legend, events and chart.

/** @import { Child } from "../core/render.js" */
/** @import { Story } from "../types" */
/** @import { Reel } from "./reel.js" */
/** @import { Viewer } from "./state.js" */
import { chart } from "../core/chart.js";
import { picker } from "../core/press.js";
import { el } from "../core/render.js";
import { CITY, ESCAPE, RUIN, TELEPORT, cage, cross, disc, ring, riskScale, teamColour } from "./paint.js";
import { LANDING } from "./reel.js";
import { EVENTS_AT_A_TIME, moveTo } from "./state.js";

const MOST_MARKS = 200;
const TEAMS_NAMED = 6;
const SWATCH = 20;

/** @param {number} turn */
export function momentName(turn) {
  return turn === LANDING ? "The landing" : `Turn ${turn}`;
}

/** @type {(viewer: Viewer, turn: number) => Child} */
export function timeline(viewer, turn) {
  const { start, story } = viewer.reel;
  const slider = el("input", {
    type: "range",
    min: start,
    max: story.last_turn,
    "aria-label": "Turn",
    "aria-valuetext": momentName(turn),
    value: String(turn),
    oninput: ({ target }) => moveTo(viewer, target.valueAsNumber),
  });

  const length = Math.max(1, story.last_turn - start);
  const places = new Set(story.fights.map((fight) => Math.round((MOST_MARKS * (fight.turn - start)) / length)));
  const marks = [...places].map((place) => el("i", { style: { left: `${(100 * place) / MOST_MARKS}%` } }));
  return el("div", { class: "timeline" }, el("div", { class: "marks" }, marks), slider);
}

/**
 * @param {string} label
 * @param {...[typeof disc, number, string]} shapes Each with its radius and colour.
 */
function swatch(label, ...shapes) {
  /** @param {HTMLCanvasElement} canvas */
  const whenAdded = (canvas) => {
    const pen = canvas.getContext("2d");
    if (pen) for (const [paint, radius, colour] of shapes) paint(pen, SWATCH, SWATCH, 2 * radius, colour);
  };

  const canvas = el("canvas", { key: label, width: 2 * SWATCH, height: 2 * SWATCH, "aria-hidden": true, whenAdded });
  return el("li", {}, canvas, label);
}

/** @param {Story} story */
export function legend({ teams }) {
  const named = [...new Set(teams)].slice(0, TEAMS_NAMED);
  /** @type {[typeof disc, number, string]} */
  const alien = [disc, 5, teamColour(null)];
  return [
    ...named.map((team) => swatch(team ? `Team ${team}` : "Alien", [disc, 6, teamColour(team)])),
    swatch("City", [disc, 3, CITY]),
    swatch("Ruin", [cross, 4, RUIN]),
    swatch("Teleported", alien, [ring, 8, TELEPORT]),
    swatch("Escaped", alien, [ring, 8, ESCAPE]),
    swatch("Trapped", alien, [cage, 7, CITY]),
    named.length > 1 && swatch("City held", [disc, 3, CITY], [ring, 8, CITY]),
    el("li", {}, "Red marks on the timeline are fights."),
  ];
}

/** @param {number[]} falls */
export function oddsLegend(falls) {
  const { least, most, colour } = riskScale(falls);
  const chances = [least, (least + most) / 2, most];
  const swatches = chances.map((chance) => swatch(`${Math.round(100 * chance)}%`, [disc, 7, colour(chance)]));
  return [el("li", {}, "Each city's chance of falling:"), ...swatches];
}

/** @type {(viewer: Viewer, turn: number) => Child} */
export function eventList(viewer, turn) {
  const { events, events_left_out } = viewer.story;
  const future = events.findIndex(([at]) => at > turn);
  const count = future < 0 ? events.length : future;
  const first = Math.max(0, count - viewer.mostEvents);
  const lines = events.slice(first, count).map(([, text], place) => el("li", { key: first + place }, text));
  const nothing = count === 0 && el("li", { class: "muted" }, "Nothing has happened yet.");

  const showMore = () => (viewer.mostEvents += 10 * EVENTS_AT_A_TIME);
  const leftOut = `${events_left_out} later events, none of them a ruin, are not listed. The program's \`invasion start\` prints all.`;
  const more = [
    first > 0 && picker(`Show earlier events (${first} more)`, showMore, { class: "small" }),
    events_left_out > 0 && el("small", {}, leftOut),
  ];
  return [
    el("ul", { class: "feed events", "aria-label": "Events", tabindex: 0 }, lines.reverse(), nothing),
    el("div", { class: "stack" }, more),
  ];
}

/**
 * @param {Reel} reel
 * @param {number} turn
 */
export function survivorsChart(reel, turn) {
  const landed = reel.story.teams.length;
  const { fights, aliens } = reel.after(turn);
  /** @type {[number, number][]} The count holds until it changes, so the line goes in steps. */
  const points = [[0, landed]];
  for (const fight of fights) {
    const x = fight.turn - reel.start;
    points.push([x, points[points.length - 1][1]], [x, fight.aliens_left]);
  }
  points.push([turn - reel.start, aliens]);
  return chart(`From ${landed} at the landing to ${aliens}`, points, 0, Math.max(1, landed));
}
