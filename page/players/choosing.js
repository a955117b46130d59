// Saying who is playing. Nothing else on the page changes who that is.

/** @import { Child } from "../core/render.js" */
/** @import { Colour, Roster } from "../types" */
import { ask } from "../core/api.js";
import { askForText, showDialog } from "../core/dialog.js";
import { button, picker } from "../core/press.js";
import { el } from "../core/render.js";
import { avatar } from "./avatar.js";

/** @typedef {{ name: string, colour: Colour | null }} Named */

export const QUESTION = "Who is playing?";
export const UNNAMED = "Player 1";

/** @type {(name: string, signal: AbortSignal, takes_unnamed?: boolean) => Promise<Roster>} */
export function choose(name, signal, takes_unnamed = false) {
  return ask({ ask: "choose-player", name, takes_unnamed }, signal);
}

/** @type {(roster: Roster, signal: AbortSignal, verb?: string) => Promise<boolean>} Says whether somebody was chosen. */
export async function askForName(roster, signal, verb = "Add") {
  const { question, note, if_empty } = roster.name_question;
  const attributes = { autocomplete: "given-name", placeholder: if_empty ?? "" };
  return askForText(question, { note, verb, attributes }, async (typed) => {
    const name = typed || (if_empty ?? "");
    const isNew = name !== "" && roster.players.every((known) => known.name.toLowerCase() !== name.toLowerCase());
    const takesUnnamed = isNew && roster.offer ? await askIfTheirs(roster.offer) : false;
    if (takesUnnamed === null) return false;
    return choose(name, signal, takesUnnamed);
  });
}

/** @param {string} offer Escape is no answer, for the offer is made only once. */
async function askIfTheirs(offer) {
  const answer = await showDialog("Played with no name", () => el("p", {}, offer), ["No", "Yes, mine"]);
  return answer === "" ? null : answer !== "No";
}

/** @type {(player: Named) => Child} */
export function playerName(player) {
  return el("span", { class: "player", "data-colour": player.colour }, avatar(player), el("span", {}, player.name));
}

/** @type {(player: Named, isChosen: boolean, pick: () => unknown) => Child} */
export function playerButton(player, isChosen, pick) {
  const look = { key: player.name, class: "chip", "data-colour": player.colour, "aria-pressed": isChosen };
  return picker(playerName(player), pick, look);
}

/**
 * A button for each player, and one for a new one.
 * @param {Roster} roster
 * @param {AbortSignal} signal
 * @param {(choosing: () => Promise<unknown>) => unknown} run Does the choosing, and shows what comes of it.
 */
export function playerButtons(roster, signal, run) {
  return [
    roster.players.map((one) =>
      playerButton(one, one.name === roster.chosen, () => run(() => choose(one.name, signal))),
    ),
    button("New player", () => run(() => askForName(roster, signal)), { class: "small" }),
  ];
}
