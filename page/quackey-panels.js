// Draws Quackey's sheet, and the result that takes its place.

/** @import { Child } from "./dom.js" */
/** @import { ColumnPicture, PlayPicture, ResultPicture } from "./types" */
import { el } from "./dom.js";
import { card } from "./parts.js";
import { button } from "./press.js";

/**
 * @param {PlayPicture} play
 * @param {((word: string) => unknown) | null} takeBack
 */
export function sheet({ columns, note }, takeBack) {
  /** @param {string} word */
  const written = (word) =>
    takeBack ? button(word, () => takeBack(word), { class: "word" }) : el("span", { class: "word" }, word);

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
  const notes = el("small", {}, note, takeBack && hasWords && " Tap a word to take it back.");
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
export function resultCard({ title, letters, score, par, perfect, comment, words, missed }, waysOn) {
  /** @type {(label: string, value: number) => HTMLElement} */
  const figure = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));
  /** @type {(label: string, items: Child[][]) => Child} */
  const chips = (label, items) =>
    items.length > 0 &&
    el("div", {}, el("h3", {}, label), el("ul", { class: "chips" }, ...items.map((item) => el("li", {}, ...item))));

  return card(
    title,
    el("dl", { class: "figures" }, figure("Score", score), figure("Par", par), figure("Perfect", perfect)),
    chips(
      `Missed on ${letters.toUpperCase()}, with what each would have added`,
      missed.map(([word, points]) => [word, el("span", { class: "muted" }, ` +${points}`)]),
    ),
    el("p", {}, comment),
    chips(
      "Played",
      words.map((word) => [word]),
    ),
    el("div", { class: "row" }, ...waysOn),
  );
}
