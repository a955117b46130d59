// Asks who is playing, where nothing can go on until that is known.

/** @import { Screen, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Roster } from "../types" */
import { ask } from "../core/api.js";
import { closeDialogs, showDialog } from "../core/dialog.js";
import { showScreen } from "../core/frame.js";
import { problemLine } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { QUESTION, UNNAMED, askForName, choose, playerButtons } from "./choosing.js";

/** @typedef {{ roster: Roster, signal: AbortSignal, problem: string }} Asking */

/** @type {(state: Asking, onChosen: () => unknown) => Child} */
export function answers(state, onChosen) {
  const { roster, signal } = state;
  /** @param {() => Promise<unknown>} choosing */
  const run = (choosing) => attempt(state, async () => (await choosing()) && onChosen());

  const mayBeUnnamed = roster.chosen === null && roster.players.every(({ name }) => name !== UNNAMED);
  const unnamed = button("No name", () => run(() => choose(UNNAMED, signal)), { class: "small" });
  return [
    el("div", { class: "row" }, playerButtons(roster, signal, run), mayBeUnnamed && unnamed),
    problemLine(state.problem),
  ];
}

/** @type {(roster: Roster, signal: AbortSignal) => Promise<unknown>} For a game that is about to start. */
export function askWho(roster, signal) {
  if (!roster.must_ask) return askForName(roster, signal, "Play");

  const state = { roster, signal, problem: "" };
  return showDialog(QUESTION, () => answers(state, closeDialogs), ["Cancel"]);
}

/** @type {(roster: Roster, signal: AbortSignal) => Screen} Once it is answered, its address is opened again. */
export function whoScreen(roster, signal) {
  const state = { roster, signal, problem: "" };
  const why = el("p", {}, "Each player has their own daily, streak and missed words.");
  return { view: () => el("div", { class: "stack narrow" }, el("h1", {}, QUESTION), why, answers(state, showScreen)) };
}

/** @type {(why: string, visit: Visit) => Promise<Screen>} In place of a daily that would spoil the viewer's own. */
export async function notYetScreen(why, { id, signal }) {
  const state = { roster: await ask({ ask: "players" }, signal), signal, problem: "" };
  const result = await ask({ ask: "daily-result", id, today: null }, signal);
  const play = result && linkButton("Play that rack", `#/daily/${result.date}`, { class: "button primary" });
  const view = () =>
    el(
      "div",
      { class: "stack narrow" },
      el("h1", {}, "No peeking yet"),
      el("p", {}, why),
      el("div", { class: "row" }, play, linkButton("Back to the start", "#/", { class: "button" })),
      el("h2", {}, QUESTION),
      answers(state, showScreen),
    );
  return { view };
}
