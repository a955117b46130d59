// What surrounds an invasion's map: its timeline, legend and events.

/** @import { Child } from "../core/render.js" */
/** @import { InvasionOdds } from "../types" */
/** @import { Reel } from "./reel.js" */
/** @import { Viewer } from "./state.js" */
import { button, picker } from "../core/press.js";
import { el, focusOn } from "../core/render.js";
import { followEvent } from "./following.js";
import { CITY, CUT, ESCAPE, RUIN, TELEPORT, cage, cross, disc, lifeBar, ring, riskColour, snip } from "./paint.js";
import { LANDING } from "./reel.js";
import { EVENTS_AT_A_TIME, slideTo } from "./state.js";
import { teamColour, teamMark, teamName } from "./teams.js";

const MOST_MARKS = 200;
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
    oninput: ({ target }) => slideTo(viewer, target.valueAsNumber),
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

/** @param {Reel} reel */
export function legend({ teams, story }) {
  /** @type {[typeof disc, number, string]} */
  const alien = [disc, 5, teamColour(null)];
  /** @type {typeof disc} */
  const lives = (pen, x, y, radius) => lifeBar(pen, x, y + radius / 4, radius, 1, 2);
  return [
    teams.map(({ number }) => el("li", {}, teamMark(number), teamName(number))),
    story.lives > 1 && swatch("Lives left", [lives, 7, CITY]),
    swatch("City", [disc, 3, CITY]),
    swatch("Ruin", [cross, 4, RUIN]),
    swatch("Cut road", [snip, 6, CUT]),
    swatch("Teleported", alien, [ring, 8, TELEPORT]),
    story.lives > 1 && swatch("Escaped", alien, [ring, 8, ESCAPE]),
    swatch("Trapped", alien, [cage, 7, CITY]),
    teams.length > 1 && swatch("City held", [disc, 3, CITY], [ring, 8, CITY]),
    el("li", {}, el("i", { class: "fight-mark" }), "A fight, on the timeline"),
  ];
}

/** @param {InvasionOdds} odds */
export function oddsLegend({ span, key }) {
  const chances = span ? [span[0], (span[0] + span[1]) / 2, span[1]] : [];
  const colours = chances.map((chance) => {
    const colour = el("i", { class: "risk-mark", style: { background: riskColour(chance, span) } });
    return el("li", {}, colour, `${Math.round(100 * chance)}%`);
  });
  return [el("li", {}, key), colours];
}

/** @type {(viewer: Viewer, turn: number) => Child} */
export function eventList(viewer, turn) {
  const { events, events_left_out } = viewer.story;
  const future = events.findIndex((event) => event.turn > turn);
  const count = future < 0 ? events.length : future;
  const first = Math.max(0, count - viewer.mostEvents);
  const lines = events.slice(first, count).map((event, place) => {
    const follow = () => {
      followEvent(viewer, event);
      focusOn(".followed h2");
    };
    return el("li", { key: first + place }, button(event.text, follow, { class: "quiet" }));
  });
  const nothing = count === 0 && el("li", { class: "muted" }, "Nothing has happened yet.");

  const showMore = () => (viewer.mostEvents += 10 * EVENTS_AT_A_TIME);
  const more = [
    first > 0 && picker(`Show earlier events (${first} more)`, showMore),
    events_left_out && el("small", {}, events_left_out),
  ];
  return [
    el("ul", { class: "feed events", "aria-label": "Events", tabindex: 0 }, lines.reverse(), nothing),
    el("div", { class: "stack" }, more),
  ];
}
