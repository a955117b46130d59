// Draws Quackey's panel: the welcome, then the sheet, and then the result.

/** @import { Child } from "../core/render.js" */
/** @import { ColumnPicture, PlayPicture } from "../types" */
/** @import { Quackey } from "./state.js" */
import { gameArt } from "../core/icons.js";
import { card, scoreTable } from "../core/parts.js";
import { button } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { endingCard } from "../match/standing.js";
import { shareCard, streakBanner } from "./daily.js";
import { foldedDetails, resultCard } from "./result.js";
import { mayTakeBack, openWord } from "./state.js";

/** @param {Quackey} game */
export function cards(game) {
  const { seat, share } = game;
  const { play, result, scores, has_begun } = game.board;
  const { ending, host, round } = seat.screen;
  const hasStanding = has_begun && (scores.badges.length > 1 || round > 1);
  return [
    ending && endingCard(ending, !host),
    !play && !result && !ending && welcome(game),
    play && !ending && sheet(game, play),
    result && [
      share && streakBanner(share),
      resultCard(seat, result),
      share && shareCard(share),
      foldedDetails(result),
    ],
    hasStanding && card(scores.title, scoreTable(scores)),
  ];
}

/** @param {Quackey} game */
function welcome({ board }) {
  const { why_hidden, gist, scores } = board;
  const aim = !why_hidden && el("p", {}, scores.note);
  return el("section", { class: "welcome" }, gameArt("quackey"), el("h2", {}, why_hidden ?? gist), aim);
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
function sheetRow(game, { length, words, room, next_points, earns_bonus }) {
  const written = words.map((word) => button(word, () => openWord(game, word), { key: word, class: "word" }));
  const blanks = Array.from({ length: room }, () => el("i", { class: "room" }));
  return el(
    "li",
    { class: classes({ full: room === 0 }) },
    el("b", {}, length, el("span", { class: "unseen" }, " letters")),
    el("span", { class: "words" }, written, blanks),
    el("span", { class: classes({ worth: true, bonus: earns_bonus }) }, room === 0 ? "full" : `+${next_points}`),
  );
}
