// A match that was played in two ways, side by side.

/** @import { Child } from "../core/render.js" */
/** @import { Part, TwoWays, Way } from "../types" */
import { confirm } from "../core/dialog.js";
import { card, part } from "../core/parts.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";

/** @type {(ways: TwoWays, keep: (way: Way) => unknown) => Child} */
export function twoWaysCard(ways, keep) {
  /** @param {Way} way */
  const side = (way) => {
    const { label, result, parting } = ways[way];
    const asked = {
      question: "Keep this version?",
      consequence: `${label}: ${result}\nThe other version is set aside, and is not offered again.`,
      yes: "Keep it",
    };
    const keepIfSure = async () => (await confirm(asked)) && keep(way);
    return el(
      "div",
      { class: "way", role: "group", "aria-label": label },
      el("h3", {}, label),
      el("p", {}, result),
      button("Keep this one", keepIfSure, { class: "small primary" }),
      el(
        "div",
        { class: "subsection parting" },
        parting && [el("h4", {}, parting.title), parting.parts.map(narrowPart)],
      ),
    );
  };
  return card(
    "Played in two ways",
    el("p", {}, ways.question),
    el("div", { class: "ways" }, side("here"), side("other")),
  );
}

/** @param {Part} one Half a phone's width has no room for a table of words. */
function narrowPart(one) {
  if (!("words" in one)) return part(one);
  return one.words.rows.map(({ label, cells }) => {
    const words = cells.flat().map(({ word }) => word);
    return el("p", {}, el("strong", {}, label), " ", words.join(", ") || "none");
  });
}
