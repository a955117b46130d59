// What surrounds an invasion's map: its timeline, legend, events and chart.

/** @import { Reel } from "./invasion-reel.js" */
/** @import { Story } from "./types" */
import { chart } from "./chart.js";
import { el, fill, show } from "./dom.js";
import { CITY, ESCAPE, RUIN, TELEPORT, cage, cross, disc, ring, riskScale, teamColour } from "./invasion-paint.js";
import { picker } from "./press.js";

const EVENTS_AT_A_TIME = 200;
const MOST_MARKS = 200;
const TEAMS_NAMED = 6;
const SWATCH = 20;

/**
 * @param {Reel} reel
 * @param {(turn: number) => void} onDrag
 */
export function timeline({ story, start }, onDrag) {
  const slider = el("input", { type: "range", min: String(start), max: String(story.last_turn), "aria-label": "Turn" });
  slider.addEventListener("input", () => onDrag(slider.valueAsNumber));

  const length = Math.max(1, story.last_turn - start);
  const places = new Set(story.fights.map(({ turn }) => Math.round((MOST_MARKS * (turn - start)) / length)));
  const marks = [...places].map((place) => {
    const mark = el("i");
    mark.style.left = `${(100 * place) / MOST_MARKS}%`;
    return mark;
  });
  return { slider, element: el("div", { class: "timeline" }, el("div", { class: "marks" }, ...marks), slider) };
}

/**
 * @param {string} label
 * @param {...[typeof disc, number, string]} shapes Each with its radius and colour.
 */
function swatch(label, ...shapes) {
  const canvas = el("canvas", { width: String(2 * SWATCH), height: String(2 * SWATCH), "aria-hidden": "true" });
  const pen = canvas.getContext("2d");
  if (pen) for (const [paint, radius, colour] of shapes) paint(pen, SWATCH, SWATCH, 2 * radius, colour);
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

/** @param {Story} story */
export function eventList({ events, events_left_out }) {
  const list = el("ul", { class: "feed events", "aria-label": "Events", tabindex: "0" });
  const more = el("div", { class: "stack" });
  let most = EVENTS_AT_A_TIME;

  /** @param {number} turn */
  function draw(turn) {
    const future = events.findIndex(([at]) => at > turn);
    const count = future < 0 ? events.length : future;
    show(list, [count, most], () => {
      const showMore = () => {
        most += 10 * EVENTS_AT_A_TIME;
        draw(turn);
      };
      const leftOut = `${events_left_out} later events, none of them a ruin, are not listed. The program's \`invasion start\` prints all.`;
      fill(
        more,
        count > most && picker(`Show earlier events (${count - most} more)`, showMore, { class: "small" }),
        events_left_out > 0 && el("small", {}, leftOut),
      );

      const shown = events.slice(Math.max(0, count - most), count).reverse();
      return count === 0
        ? [el("li", { class: "muted" }, "Nothing has happened yet.")]
        : shown.map(([, text]) => el("li", {}, text));
    });
  }
  return { elements: [list, more], draw };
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
