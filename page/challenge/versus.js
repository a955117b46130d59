// Two games on the same dice or rack, side by side, and the ways to answer.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Duel, VersusScreen } from "../types" */
import { ask } from "../core/api.js";
import { confetti } from "../core/confetti.js";
import { icon } from "../core/icons.js";
import { problemLine, sectionCard } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { start } from "../core/start.js";
import { sendChallenge } from "./sending.js";

/** @typedef {Visit & { screen: VersusScreen, problem: string }} State */

/** @type {Opener} */
export async function openVersus(visit) {
  const screen = await ask({ ask: "versus", id: visit.id }, visit.signal);
  const state = { ...visit, screen, problem: "" };
  return { view: () => view(state) };
}

/** @param {State} state */
function view(state) {
  const { comparisons } = state.screen;
  return el(
    "div",
    { class: "stack narrow versus" },
    el("h1", { class: "unseen" }, "Side by side"),
    comparisons.map((one, place) => [scores(one), place === 0 && waysOn(state), one.sections.map(sectionCard)]),
    linkButton("Your own result", `#/match/${state.id}`),
    confetti(comparisons[0].won ? 1 : 0),
  );
}

/** @param {Duel} comparison */
function scores({ title, player, score, rival, rival_score, won, running_score }) {
  /** @type {(name: string, points: number, hasWon: boolean) => Child} */
  const side = (name, points, hasWon) =>
    el("div", { "data-won": hasWon }, icon("crown"), el("strong", {}, points), el("span", {}, name));

  const sides = [side(player, score, won === true), side(rival, rival_score, won === false)];
  return el(
    "section",
    { class: "card ending" },
    el("div", { class: "sides", "aria-hidden": true }, sides),
    el("h2", {}, title),
    el("p", {}, running_score),
  );
}

/** @param {State} state */
function waysOn(state) {
  const { comparisons, game, fields } = state.screen;
  const sendBack = button("Send your result", () => sendChallenge(state, comparisons[0].round), { class: "primary" });
  const playAnew = button("New challenge", () => attempt(state, () => start(game, fields, state.signal)));
  return [el("div", { class: "halves" }, sendBack, playAnew), problemLine(state.problem)];
}
