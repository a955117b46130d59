// The review of one match.

/** @import { Opener } from "../core/frame.js" */
/** @import { Review } from "../types" */
/** @import { Growing } from "./growing.js" */
import { ask } from "../core/api.js";
import { sectionCard } from "../core/parts.js";
import { linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { growing, moreButton } from "./growing.js";

const ROUNDS_AT_A_TIME = 20;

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
