// Everybody who plays here, and changing a name.

/** @import { Opener } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { KnownPlayer, Roster } from "../types" */
import { addressOf } from "../core/address.js";
import { Refusal, ask } from "../core/api.js";
import { askForText, confirm } from "../core/dialog.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { askForName, choose, playerButton } from "./choosing.js";

/** @typedef {{ roster: Roster, signal: AbortSignal, news: string, problem: string }} State */

/** @type {Opener} */
export async function openPlayers({ signal }) {
  const state = { roster: await ask({ ask: "players" }, signal), signal, news: "", problem: "" };
  return { view: () => view(state) };
}

/** @type {(state: State, work: () => Promise<unknown>) => Promise<void>} */
function change(state, work) {
  state.news = "";
  return attempt(state, async () => {
    await work();
    state.roster = await ask({ ask: "players" }, state.signal);
  });
}

/** @type {(state: State, from: string) => Promise<boolean>} */
function askToRename(state, from) {
  const note = "Their matches, streak and missed words all go with them.";
  return askForText(`A new name for ${from}`, { note, verb: "Rename", text: from, attributes: {} }, (to) =>
    rename(state, from, to, false),
  );
}

/** @type {(state: State, from: string, to: string, merge: boolean) => Promise<boolean>} */
async function rename(state, from, to, merge) {
  try {
    state.news = (await ask({ ask: "rename-player", from, to, merge }, state.signal)).message;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || error.failure.reason !== "name-taken") throw error;
    return (
      (await confirm({ question: "Make them one player?", consequence: error.message, yes: "Merge" })) &&
      rename(state, from, to, true)
    );
  }
}

/** @param {State} state */
function view(state) {
  const { roster, signal } = state;
  const add = button("New player", () => change(state, () => askForName(roster, signal)), { class: "small primary" });
  const rows = roster.players.map((player) => row(state, player));
  return el(
    "div",
    { class: "stack narrow" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, "Players"), add),
    el("p", {}, "Each has their own daily, streak, study and statistics. Choose a name to play as them."),
    rows.length > 0 && el("ul", { class: "card roster" }, rows),
    el("p", { class: "good", role: "status" }, state.news),
    problemLine(state.problem),
  );
}

/** @type {(state: State, player: KnownPlayer) => Child} */
function row(state, player) {
  const { name, matches } = player;
  const pick = () => change(state, () => choose(name, state.signal));
  const look = { class: "small", "aria-label": `Rename ${name}` };
  return el(
    "li",
    { key: name },
    el("div", { class: "grow" }, playerButton(player, name === state.roster.chosen, pick)),
    el("a", { href: addressOf("history", { player: name }) }, matches === 1 ? "1 match" : `${matches} matches`),
    button("Rename", () => change(state, () => askToRename(state, name)), look),
  );
}
