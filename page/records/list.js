// Matches, one to a row, as Home and History both list them.

/** @import { Child } from "../core/render.js" */
/** @import { MatchLine } from "../types" */
import { linkButton } from "../core/press.js";
import { el } from "../core/render.js";

/** @type {(match: MatchLine, buttons: Child) => Child} */
export function matchRow({ id, title, date, players, result, winnings }, buttons) {
  const details = [el("small", {}, `${date} · ${result}`), winnings && el("small", {}, `To settle up: ${winnings}`)];
  const about = el("p", { class: "grow" }, el("strong", {}, title), ` · ${players}`, details);
  return el("li", { key: id }, about, el("div", { class: "row" }, buttons));
}

/** @param {MatchLine} match */
export function waysIn({ id, is_unfinished, can_go_on, is_compared }) {
  const table = `#/match/${id}`;
  return [
    is_unfinished && linkButton("Resume", table, { class: "button small primary" }),
    !is_unfinished && can_go_on && linkButton("Play on", table),
    is_compared && linkButton("Compare", `#/versus/${id}`),
    linkButton("Review", `#/review/${id}`),
  ];
}
