// The chart of survivors: a line for each team, up to the turn that has been reached.

/** @import { Child } from "../core/render.js" */
/** @import { Reel, Team } from "./reel.js" */
import { el } from "../core/render.js";
import { teamColour, teamMark, teamName } from "./teams.js";

const MOST_STEPS = 4;

/** @param {number} most Round numbers from 0, of which the last is at least this. */
function ticks(most) {
  const sizes = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const size = sizes.find((size) => size * (MOST_STEPS + 1) >= most) ?? most;
  return Array.from({ length: Math.max(1, Math.ceil(most / size)) + 1 }, (_, step) => step * size);
}

/** @type {(reel: Reel, reached: number) => Child} */
export function survivorsChart({ teams, story }, reached) {
  const [turns, counts] = [ticks(story.last_turn), ticks(teams[0].landed)];
  /** @param {number} turn */
  const x = (turn) => (100 * Math.max(0, turn)) / turns[turns.length - 1];
  /** @param {number} count */
  const y = (count) => 100 - (100 * count) / counts[counts.length - 1];
  /** @param {Team} team */
  const alive = ({ landed, deaths }) => landed - deaths.filter((turn) => turn <= reached).length;

  /** @param {Team} team The count holds until it changes, so the line goes in steps. */
  const line = (team) => {
    const deaths = team.deaths.filter((turn) => turn <= reached);
    const steps = deaths.map((turn, earlier) => `H${x(turn)}V${y(team.landed - earlier - 1)}`);
    return el("path", {
      class: "line",
      d: `M0 ${y(team.landed)}${steps.join("")}H${x(reached)}`,
      stroke: teamColour(team.number),
    });
  };
  /** @param {Team} team */
  const mark = (team) => teamMark(team.number, { style: { left: `${x(reached)}%`, top: `${y(alive(team))}%` } });

  const grid = el("path", { class: "grid", d: counts.map((count) => `M0 ${y(count)}H100`).join("") });
  const axes = el("path", { class: "axes", d: `M0 0V100${turns.map((turn) => `H${x(turn)}v4v-4`).join("")}` });
  const plot = el(
    "div",
    { class: "survivors-plot", "aria-hidden": true },
    el(
      "svg",
      { class: "lines-drawn", viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      grid,
      axes,
      teams.map(line),
    ),
    counts.map((count) => el("span", { class: "count", style: { top: `${y(count)}%` } }, count)),
    turns.map((turn) => el("span", { class: "turn", style: { left: `${x(turn)}%` } }, turn)),
    el("span", { class: "count-title" }, "Aliens alive"),
    el("span", { class: "turn-title" }, "Turn"),
    teams.map(mark),
  );

  const tallies = teams.map((team) =>
    el("li", {}, teamMark(team.number), `${teamName(team.number)}: ${alive(team)} of ${team.landed}`),
  );
  return [el("div", { class: "survivors" }, plot), el("ul", { class: "legend", "aria-label": "Alive" }, tallies)];
}
