// Draws Quackey's sheet, and the result that takes its place.

/** @import { Child } from "./dom.js" */
/** @import { ColumnPicture, PlayPicture, ResultPicture } from "./types" */
import { el } from "./dom.js";
import { card } from "./parts.js";
import { button } from "./press.js";
import { chips } from "./words.js";

/**
 * @param {PlayPicture} play
 * @param {(word: string) => unknown} open
 * @param {boolean} mayTakeBack
 */
export function sheet({ columns, note }, open, mayTakeBack) {
  /** @param {string} word */
  const written = (word) => button(word, () => open(word), { class: "word" });

  /** @param {ColumnPicture} column */
  const row = ({ length, words, room, next_points }) => {
    const blanks = Array.from({ length: room }, () => el("i", { class: "room" }));
    return el(
      "li",
      {},
      el("b", {}, length, el("span", { class: "unseen" }, " letters")),
      el("span", { class: "words" }, ...words.map(written), ...blanks),
      el("span", { class: room === 0 ? "good" : "muted" }, room === 0 ? "full" : `+${next_points}`),
    );
  };

  const headings = el(
    "p",
    { class: "headings", "aria-hidden": "true" },
    el("span", {}, "Letters"),
    el("span", {}, "Next word"),
  );
  const hasWords = columns.some((column) => column.words.length > 0);
  const tip = ` Tap a word for its meaning${mayTakeBack ? ", or to take it back" : ""}.`;
  const notes = el("small", {}, note, hasWords && tip);
  return el(
    "section",
    { class: "card sheet", "aria-label": "The sheet" },
    headings,
    el("ul", {}, ...columns.map(row)),
    notes,
  );
}

/**
 * @param {ResultPicture} result
 * @param {Child[]} waysOn
 */
export function resultCard({ title, letters, score, par, perfect, comment, missed }, waysOn) {
  /** @type {(label: string, value: number) => HTMLElement} */
  const figure = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));
  const heading = `Missed on ${letters.toUpperCase()}, with what each would have added. Tap one for its meaning.`;

  return card(
    title,
    el(
      "dl",
      { class: "figures" },
      figure("Score", score),
      par !== null && figure("Par", par),
      figure("Perfect", perfect),
    ),
    missed.length > 0 && el("div", {}, el("h3", {}, heading), chips(missed)),
    el("p", {}, comment),
    el("div", { class: "row" }, ...waysOn),
  );
}
