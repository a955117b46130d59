// Who is playing, at the top of Home, with the others one tap away.

/** @import { Child } from "../core/render.js" */
/** @import { Roster } from "../types" */
/** @import { Asking } from "./question.js" */
import { problemLine } from "../core/parts.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { QUESTION, playerButtons } from "./choosing.js";

/** Everybody who ever had a seat is a player, and the rest are on the screen of players. */
const MOST_SHOWN = 6;

/** @type {(state: Asking, onChosen: () => unknown) => Child} */
export function playerBar(state, onChosen) {
  const { roster, signal } = state;
  /** @param {() => Promise<unknown>} choosing */
  const run = (choosing) => attempt(state, () => choosing().then(onChosen));

  const shown = regulars(roster);
  const all = el("a", { href: "#/players" }, shown.length < roster.players.length ? "All players" : "Rename");
  const look = { class: "row playing", role: "group", "aria-label": QUESTION };
  return [el("div", look, playerButtons(roster, signal, run, shown), all), problemLine(state.problem)];
}

/** @param {Roster} roster They keep the roster's order, so that no name moves when it is chosen. */
function regulars({ players, chosen }) {
  const busiest = players.toSorted((one, other) => other.matches - one.matches).slice(0, MOST_SHOWN);
  return players.filter((player) => player.name === chosen || busiest.includes(player));
}
