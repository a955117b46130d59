// The strategy card of Shut the Box, which prints on one sheet.

/** @import { Query } from "./address.js" */
/** @import { CardGoal } from "./types" */
import { addressOf, defined } from "./address.js";
import { ask } from "./api.js";
import { el } from "./dom.js";
import { sectionCard } from "./parts.js";
import { button } from "./press.js";

/** @type {[CardGoal, string][]} */
const GOALS = [
  ["score", "Lowest score"],
  ["shut", "Shut the box"],
];

/**
 * The card does not depend on who plays, so its address names nobody.
 * @param {Query} fields Those of the set-up form.
 */
export function cardAddress(fields) {
  const rules = Object.entries(fields).filter(([key]) => !key.startsWith("seat-") && key !== "seed");
  return addressOf("card", Object.fromEntries(rules));
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function cardScreen({ goal: wanted, ...fields }, signal) {
  const goal = wanted === "shut" ? "shut" : "score";
  const { sections } = await ask({ ask: "card", fields: defined(fields), goal }, signal);

  const goals = GOALS.map(([value, label]) => {
    const href = addressOf("card", { ...fields, goal: value });
    return el("a", { class: "button small", href, "aria-current": String(value === goal) }, label);
  });
  const printIt = button("Print", () => print(), { class: "small primary" });
  return el(
    "div",
    { class: "stack narrow strategy" },
    el("h1", {}, "Shut the Box: strategy card"),
    el("div", { class: "row" }, ...goals, printIt),
    ...sections.map(sectionCard),
  );
}
