// Draws a finished play: who won, who found what, and one thing to learn.

/** @import { Child } from "../core/render.js" */
/** @import { ResultPicture } from "../types" */
/** @import { Seat } from "../match/seat.js" */
import { folded } from "../core/fold.js";
import { icon } from "../core/icons.js";
import { part, sectionCard } from "../core/parts.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { showMeaning } from "../core/words.js";
import { waysOn } from "../match/controls.js";

/** @type {(seat: Seat, result: ResultPicture) => Child} */
export function resultCard(seat, result) {
  const { title, found, reckoning, lesson } = result;
  const sections = Object.entries({ found, reckoning }).map(
    ([kind, one]) => one && el("div", { class: kind }, el("h3", {}, one.title), one.parts.map(part)),
  );
  const meaning = lesson && button("Meaning", () => showMeaning(lesson.word), { class: "small" });
  return el(
    "section",
    { class: "card result" },
    el("h2", {}, title),
    sections,
    againstPar(result),
    lesson && el("div", { class: "tip" }, icon("lamp"), el("p", {}, lesson.sentence), meaning),
    el("div", { class: "row" }, waysOn(seat)),
  );
}

/** @param {ResultPicture} result */
function againstPar({ player, score, par, perfect, comment }) {
  /** @type {(label: string, value: number | null, note: string) => Child} */
  const figure = (label, value, note) =>
    value !== null && el("div", {}, el("dt", {}, label), el("dd", {}, value, el("small", {}, note)));

  const figures = [
    figure("Score", score, player),
    figure("Par", par, "best with common words"),
    figure("Perfect", perfect, "best with any words"),
  ];
  const style = { "--share": Math.min(1, Math.max(0, score / (par ?? perfect) || 0)) };
  return [el("dl", { class: "figures" }, figures), el("div", { class: "meter", style }), el("p", {}, comment)];
}

/** @param {ResultPicture} result */
export function foldedDetails({ letters, lessons, other_reckonings: others }) {
  const content = () => el("div", { class: "stack lessons" }, lessons.map(sectionCard));
  const othersContent = () => el("div", { class: "stack reckoning" }, others.map(sectionCard));
  return [
    others.length > 0 && folded("How everybody else scored", `scores on ${letters}`, othersContent),
    folded("Missed words, and a perfect sheet", `lessons of ${letters}`, content),
  ];
}
