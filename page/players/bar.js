// Who is playing, at the top of Home, with the others one tap away.

/** @import { Child } from "../core/render.js" */
/** @import { Roster } from "../types" */
/** @import { Asking } from "./question.js" */
import { icon } from "../core/icons.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { QUESTION, askForName, choose, playerButton } from "./choosing.js";

/** Everybody who ever had a seat is a player, and the rest are on the screen of players. */
const MOST_SHOWN = 4;

/** @type {(state: Asking, onChosen: () => unknown) => Child} */
export function playerBar(state, onChosen) {
  const { roster, signal } = state;
  /** @param {() => Promise<unknown>} choosing */
  const run = (choosing) => attempt(state, () => choosing().then(onChosen));

  const chips = regulars(roster).map((one) =>
    playerButton(one, one.name === roster.chosen, () => run(() => choose(one.name, signal))),
  );
  const unseen = roster.players.length - chips.length;
  const askName = () => run(() => askForName(roster, signal));
  const tools =
    roster.chosen === null
      ? button([icon("plus"), QUESTION], askName, { class: "chip" })
      : [
          button(icon("plus"), askName, { class: "round", "aria-label": "New player" }),
          el(
            "a",
            { class: "button round", href: "#/players", "aria-label": "All players" },
            unseen > 0 ? `+${unseen}` : icon("pencil"),
          ),
        ];
  return [
    el("div", { class: "playing", role: "group", "aria-label": QUESTION }, chips, tools),
    problemLine(state.problem),
  ];
}

/** @param {Roster} roster They keep the roster's order, so that no name moves when it is chosen. */
function regulars({ players, chosen }) {
  const busiest = players.toSorted((one, other) => other.matches - one.matches).slice(0, MOST_SHOWN);
  return players.filter((player) => player.name === chosen || busiest.includes(player));
}
