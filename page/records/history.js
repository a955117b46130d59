// The list of matches: narrowing it, deleting from it, and bringing back.

/** @import { Query } from "../core/address.js" */
/** @import { Opener } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { HistoryFilter, HistoryScreen, MatchLine } from "../types" */
/** @import { Growing } from "./growing.js" */
/** @import { Transfer } from "./transfer.js" */
import { addressOf, goTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { card, feed, problemLine, warnings } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el, focusOn } from "../core/render.js";
import { growing, moreButton } from "./growing.js";
import { matchRow, waysIn } from "./list.js";
import { transferButtons } from "./transfer.js";
import { twoWaysCard } from "./two-ways.js";

/**
 * @typedef {object} State
 * @property {Growing<HistoryScreen>} list
 * @property {HistoryFilter} filter
 * @property {Transfer} transfer
 * @property {{ message: string, undo?: string } | null} news What was just done, and the match that Undo brings back.
 * @property {string} problem
 * @property {AbortSignal} signal
 */

const MATCHES_AT_A_TIME = 50;
const GAMES = [
  ["", "Both games"],
  ["box", "Shut the Box"],
  ["quackey", "Quackey"],
];

/** @type {Opener} */
export async function openHistory(visit) {
  const { signal } = visit;
  const filter = filterOf(visit.query);
  const list = await growing(visit, "history", MATCHES_AT_A_TIME, (most) =>
    ask({ ask: "history", most, filter }, signal),
  );

  const state = { list, filter, transfer: { problem: "", signal }, news: null, problem: "", signal };
  return { view: () => view(state) };
}

/** @type {(query: Query) => HistoryFilter} */
function filterOf({ player, game, only }) {
  return {
    player: player || null,
    game: game === "box" || game === "quackey" ? game : null,
    shown: only === "unfinished" || only === "deleted" ? only : "all",
  };
}

/** @type {(state: State, changes: Query) => Query} */
function narrowed({ list }, changes) {
  return { ...list.visit.query, most: undefined, ...changes };
}

/** @type {(state: State, work: () => Promise<State["news"]>) => Promise<void>} */
function change(state, work) {
  state.news = null;
  return attempt(state, async () => {
    const news = await work();
    state.list.shown = await state.list.load(state.list.most);
    state.news = news;
    // The button that was pressed has gone with its row.
    focusOn(".news button");
  });
}

/** @type {(state: State, id: string) => Promise<void>} */
function remove(state, id) {
  return change(state, async () => ({ ...(await ask({ ask: "delete", id }, state.signal)), undo: id }));
}

/** @type {(state: State, id: string) => Promise<void>} */
function bringBack(state, id) {
  return change(state, () => ask({ ask: "bring-back", id }, state.signal));
}

/** @param {State} state */
function view(state) {
  const { list, filter, transfer, signal } = state;
  const { matches, left_out, running_scores, two_ways } = list.shown;
  const choices = two_ways.map((ways) =>
    twoWaysCard(ways, (way) =>
      change(state, async () => ({ message: await ask({ ask: "keep-way", id: ways.id, way }, signal) })),
    ),
  );

  const rows = matches.map((match) => matchRow(match, rowButtons(state, match)));
  const isNarrowed = filter.player || filter.game || filter.shown !== "all";
  const nothing = el("p", {}, isNarrowed ? "There is no such match." : "There is no match here yet.");
  return el(
    "div",
    { class: "stack narrow history" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, "History"), transferButtons(transfer)),
    el("small", {}, "An export holds everybody's records, as a backup or for another browser or the program."),
    problemLine(transfer.problem),
    warnings(list.shown.warnings),
    choices,
    menus(state),
    running_scores.length > 0 && card("Challenges", feed(running_scores)),
    tabs(state),
    rows.length > 0 ? el("ul", { class: "card matches" }, rows) : nothing,
    left_out > 0 && moreButton(list, `Show older matches (${left_out} more)`),
    el("div", { class: "news", role: "status" }, newsLine(state)),
  );
}

/** @type {(state: State, match: MatchLine) => Child} */
function rowButtons(state, match) {
  if (state.filter.shown === "deleted")
    return button("Bring back", () => bringBack(state, match.id), { class: "small" });
  return [waysIn(match), button("Delete", () => remove(state, match.id), { class: "small quiet" })];
}

/** @param {State} state */
function menus(state) {
  /** @type {(label: string, key: string, value: string | null, choices: string[][]) => Child} */
  const menu = (label, key, value, choices) =>
    el(
      "select",
      {
        "aria-label": label,
        value: value ?? "",
        onchange: ({ target }) => goTo("history", narrowed(state, { [key]: target.value || undefined })),
      },
      choices.map(([value, text]) => el("option", { value }, text)),
    );

  // The address may name somebody who has since been renamed, or whose matches are all deleted.
  const { player, game } = state.filter;
  const names = [...new Set([...state.list.shown.players, ...(player ? [player] : [])])];
  const players = [["", "All players"], ...names.map((name) => [name, name])];
  return el("div", { class: "halves" }, menu("Player", "player", player, players), menu("Game", "game", game, GAMES));
}

/** @param {State} state */
function tabs(state) {
  /** @type {(label: string, only?: string) => Child} */
  const tab = (label, only) =>
    linkButton(label, addressOf("history", narrowed(state, { only })), {
      "aria-current": state.filter.shown === (only ?? "all"),
    });

  const { unfinished, deleted } = state.list.shown;
  const bin = tab(`Deleted (${deleted})`, "deleted");
  return el("div", { class: "row" }, tab("All"), tab(`Unfinished (${unfinished})`, "unfinished"), bin);
}

/** @param {State} state */
function newsLine(state) {
  const { news, problem } = state;
  if (!news && !problem) return null;

  const id = news?.undo;
  return [
    el("p", { class: "grow" }, news?.message ?? problem),
    id && button("Undo", () => bringBack(state, id), { class: "small primary" }),
    button("OK", () => Object.assign(state, { news: null, problem: "" }), { class: "small" }),
  ];
}
