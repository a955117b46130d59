// Draws Quackey's panel: the lessons, then the sheet, and then the result.

/** @import { Child } from "../core/render.js" */
/** @import { ColumnPicture, Dispute, PlayPicture, ResultPicture } from "../types" */
/** @import { Quackey } from "./state.js" */
import { card, scoreTable, sectionCard } from "../core/parts.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { chips } from "../core/words.js";
import { waysOn } from "../match/controls.js";
import { shareCard } from "./daily.js";
import { mayTakeBack, openWord } from "./state.js";

/** @param {Quackey} game */
export function cards(game) {
  const { play, result, scores } = game.board;
  const standing = card(scores.title, scoreTable(scores));
  return [
    !play && !result && [lessons(game), earlierDisputes(game), scores.table.rows.length > 1 && standing],
    play && [sheet(game, play), earlierDisputes(game), standing],
    result && [
      game.share && shareCard(game.share),
      resultCard(game, result),
      !game.share && standing,
      el("div", { class: "stack lessons" }, result.lessons.map(sectionCard)),
    ],
  ];
}

/** @param {Quackey} game */
function lessons({ seat, board }) {
  return board.why_hidden ? card(board.why_hidden) : seat.screen.help.map(sectionCard);
}

/** @type {(game: Quackey, dispute: Dispute) => Child} */
export function allowButton(game, { seat, label }) {
  return button(label, () => game.seat.sendFor(seat, { do: "accept" }), { class: "small" });
}

/** @param {Quackey} game The headline offers to overrule only the latest refusal. */
function earlierDisputes(game) {
  const buttons = game.board.disputes.filter((one) => !one.is_latest).map((one) => allowButton(game, one));
  return buttons.length > 0 && el("div", { class: "row" }, buttons);
}

/** @type {(game: Quackey, play: PlayPicture) => Child} */
function sheet(game, { columns, note }) {
  const rows = columns.map((column) => sheetRow(game, column));
  const hasWords = columns.some((column) => column.words.length > 0);
  const tip = ` Tap a word for its meaning${mayTakeBack(game) ? ", or to take it back" : ""}.`;
  return el(
    "section",
    { class: "card sheet", "aria-label": "The sheet" },
    el("p", { class: "headings", "aria-hidden": true }, el("span", {}, "Letters"), el("span", {}, "Next word")),
    el("ul", {}, rows),
    el("small", {}, note, hasWords && tip),
  );
}

/** @type {(game: Quackey, column: ColumnPicture) => Child} */
function sheetRow(game, { length, words, room, next_points }) {
  const written = words.map((word) => button(word, () => openWord(game, word), { key: word, class: "word" }));
  const blanks = Array.from({ length: room }, () => el("i", { class: "room" }));
  return el(
    "li",
    {},
    el("b", {}, length, el("span", { class: "unseen" }, " letters")),
    el("span", { class: "words" }, written, blanks),
    el("span", { class: room === 0 ? "good" : "muted" }, room === 0 ? "full" : `+${next_points}`),
  );
}

/** @type {(game: Quackey, result: ResultPicture) => Child} */
function resultCard({ seat }, { title, about_missed, score, par, perfect, comment, missed }) {
  /** @type {(label: string, value: number | null) => Child} */
  const figure = (label, value) => value !== null && el("div", {}, el("dt", {}, label), el("dd", {}, value));

  return card(
    title,
    el("dl", { class: "figures" }, figure("Score", score), figure("Par", par), figure("Perfect", perfect)),
    missed.length > 0 && el("div", {}, el("h3", {}, `${about_missed} Tap one for its meaning.`), chips(missed)),
    el("p", {}, comment),
    el("div", { class: "row" }, waysOn(seat)),
  );
}
