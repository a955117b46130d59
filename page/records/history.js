// The list of matches, and the review of one. Both show more at a press.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { HistoryScreen, MatchLine, Review } from "../types" */
/** @import { Transfer } from "./transfer.js" */
import { keepPlace } from "../core/address.js";
import { ask } from "../core/api.js";
import { problemLine, sectionCard, warnings } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { attempt } from "../core/problems.js";
import { transferCard } from "./transfer.js";

/**
 * How much of it is shown is kept in the address.
 * @template Shown
 * @typedef {object} Growing
 * @property {Visit} visit
 * @property {string} path
 * @property {number} step
 * @property {(most: number) => Promise<Shown>} load
 * @property {number} most
 * @property {Shown} shown
 * @property {string} problem
 */

const MATCHES_AT_A_TIME = 50;
const ROUNDS_AT_A_TIME = 20;

/** @type {<Shown>(visit: Visit, path: string, step: number, load: Growing<Shown>["load"]) => Promise<Growing<Shown>>} */
async function growing(visit, path, step, load) {
  const most = Math.max(step, Number.parseInt(visit.query.most ?? "") || 0);
  return { visit, path, step, load, most, shown: await load(most), problem: "" };
}

/** @type {(list: Growing<unknown>, label: string) => Child} */
function moreButton(list, label) {
  const showMore = async () => {
    list.most += list.step;
    keepPlace(list.path, { ...list.visit.query, most: String(list.most) });
    list.shown = await list.load(list.most);
  };
  return [button(label, () => attempt(list, showMore)), problemLine(list.problem)];
}

/** @type {Opener} */
export async function openHistory(visit) {
  const only_unfinished = visit.query.only === "unfinished";
  const list = await growing(visit, "history", MATCHES_AT_A_TIME, (most) =>
    ask({ ask: "history", most, only_unfinished }, visit.signal),
  );

  const state = { list, isUnfinishedOnly: only_unfinished, transfer: { problem: "", signal: visit.signal } };
  return { view: () => historyView(state) };
}

/** @param {{ list: Growing<HistoryScreen>, isUnfinishedOnly: boolean, transfer: Transfer }} state */
function historyView({ list, isUnfinishedOnly, transfer }) {
  const { matches, unfinished, left_out } = list.shown;
  const tabs = [
    linkButton("All", "#/history", { "aria-current": !isUnfinishedOnly }),
    linkButton(`Unfinished (${unfinished})`, "#/history?only=unfinished", { "aria-current": isUnfinishedOnly }),
  ];
  return el(
    "div",
    { class: "stack narrow" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, "History"), tabs),
    warnings(list.shown.warnings),
    matches.length > 0 ? matchList(matches) : el("p", {}, "There is no match here yet."),
    left_out > 0 && moreButton(list, `Show older matches (${left_out} more)`),
    transferCard(transfer),
  );
}

/** @param {MatchLine[]} matches */
export function matchList(matches) {
  const rows = matches.map(({ id, title, date, players, result, winnings, is_finished }) => {
    const details = [el("small", {}, `${date} · ${result}`), winnings && el("small", {}, `To settle up: ${winnings}`)];
    const about = el("p", { class: "grow" }, el("strong", {}, title), ` · ${players}`, details);
    const resume = !is_finished && linkButton("Resume", `#/match/${id}`, { class: "button small primary" });
    return el("li", {}, about, el("div", { class: "row" }, resume, linkButton("Review", `#/review/${id}`)));
  });
  return el("ul", { class: "card matches" }, rows);
}

/** @type {Opener} */
export async function openReview(visit) {
  const { id, signal } = visit;
  const state = await growing(visit, `review/${id}`, ROUNDS_AT_A_TIME, (most) =>
    ask({ ask: "review", id, most }, signal),
  );
  return { view: () => reviewView(state) };
}

/** @param {Growing<Review>} state */
function reviewView(state) {
  const { heading, findings, log, left_out } = state.shown;
  const back = linkButton("To the table", `#/match/${state.visit.id}`, { class: "button" });
  return el(
    "div",
    { class: "stack narrow" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, "Review"), back),
    [heading, ...findings, ...log.toReversed()].map(sectionCard),
    left_out > 0 && moreButton(state, `Show earlier rounds (${left_out} more)`),
  );
}
