// The strategy card of Shut the Box, which prints on one sheet.

/** @import { Query } from "../core/address.js" */
/** @import { Opener } from "../core/frame.js" */
/** @import { CardGoal, Section } from "../types" */
import { addressOf, defined } from "../core/address.js";
import { ask } from "../core/api.js";
import { sectionCard } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el } from "../core/render.js";

/** @type {Record<CardGoal, string>} */
const GOALS = { score: "Lowest score", shut: "Shut the box" };

/** @param {Query} fields Those of the set-up form. The card does not depend on who plays, so it names nobody. */
export function cardAddress(fields) {
  const rules = Object.entries(fields).filter(([key]) => !key.startsWith("seat-") && key !== "seed");
  return addressOf("card", Object.fromEntries(rules));
}

/** @type {Opener} */
export async function openCard({ query: { goal: wanted, ...fields }, signal }) {
  const goal = wanted === "shut" ? "shut" : "score";
  const { sections } = await ask({ ask: "card", fields: defined(fields), goal }, signal);
  return { view: () => view({ fields, goal, sections }) };
}

/** @param {{ fields: Query, goal: CardGoal, sections: Section[] }} state */
function view({ fields, goal, sections }) {
  const goals = Object.entries(GOALS).map(([value, label]) =>
    linkButton(label, addressOf("card", { ...fields, goal: value }), { "aria-current": value === goal }),
  );
  const tools = el("div", { class: "row" }, goals, button("Print", print, { class: "small primary" }));
  const heading = el("h1", {}, "Shut the Box: strategy card");
  return el("div", { class: "stack narrow strategy" }, heading, tools, sections.map(sectionCard));
}
