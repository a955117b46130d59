// Draws a match of Quackey: the score and clock, the panel, and the rack with its buttons.

/** @import { Game } from "../match/screen.js" */
/** @import { Seat } from "../match/seat.js" */
/** @import { Quackey } from "./state.js" */
import { button, picker } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { headline, panel, undoButton } from "../match/controls.js";
import { allowButton, cards } from "./panels.js";
import { deleteButton, entryBox, tray } from "./rack.js";
import { finish, isPlaying, isTyping, keepUp, mainOffer, newQuackey, shuffle, takeKey } from "./state.js";

const LOW_SHARE_OF_TIME = 0.2;

/** @type {(seat: Seat) => Game} */
export function openQuackey(seat) {
  const game = newQuackey(seat);
  return { view: () => view(game), keepUp: () => keepUp(game), onKey: (event) => takeKey(game, event) };
}

/** @param {Quackey} game */
function view(game) {
  const look = { class: classes({ "stage at-rack": true, "between-plays": !game.board.play && !isTyping(game) }) };
  return el("div", look, top(game), panel("Sheet and scores", cards(game)), controls(game));
}

/** @param {Quackey} game */
function top(game) {
  const { play, rivals } = game.board;
  if (!play) return null;

  return el(
    "div",
    { class: "top" },
    el("p", { class: "score" }, el("small", {}, play.player), el("strong", {}, play.score), " points"),
    clock(game),
    button("Finish…", isPlaying(game) && (() => finish(game)), { class: "small" }),
    el("p", { class: "rivals" }, rivals.map(([name, points]) => `${name} ${points}`).join(" · ")),
  );
}

/** @param {Quackey} game */
function clock({ board, leftMs }) {
  const fullMs = board.play?.clock?.full_ms;
  const share = fullMs ? leftMs / fullMs : 1;
  const seconds = Math.ceil(leftMs / 1000);
  return el(
    "div",
    {
      class: classes({ clock: true, off: !fullMs, low: share < LOW_SHARE_OF_TIME }),
      role: "timer",
      "aria-label": "Time left",
    },
    el("span", {}, fullMs && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    el("span", { class: "left", style: { "--left": `${100 * share}%` } }),
  );
}

/** @param {Quackey} game */
function controls(game) {
  const { seat, board, rack } = game;
  const { label, action } = mainOffer(game);
  const buttons = [
    board.has_real_dice && undoButton(seat, { class: "undo" }),
    picker("Shuffle", isPlaying(game) && (() => shuffle(game))),
    deleteButton(rack, isTyping(game)),
    button(label, action, { class: "primary" }),
  ];

  return el(
    "div",
    { class: "controls" },
    status(game),
    isTyping(game) && entryBox(rack, isPlaying(game) ? "Your word" : "The letters of your dice"),
    tray(rack, isPlaying(game)),
    el("div", { class: "buttons" }, buttons),
    el("p", { class: "keys" }, keyHints(game)),
  );
}

/** @param {Quackey} game */
function status(game) {
  const { seat, board } = game;
  const latest = board.disputes.find((dispute) => dispute.is_latest);
  const allow = latest && allowButton(game, latest);
  if (!isPlaying(game)) return headline(seat, [board.headline, ...board.briefing].join(" "), undefined, allow);

  const verdict = board.play?.verdict;
  return headline(seat, verdict?.text ?? "Make a word from these letters.", verdict?.is_good, allow);
}

/** @param {Quackey} game */
function keyHints(game) {
  if (isPlaying(game)) return "Type a word · Enter plays it · Space shuffles";
  return game.seat.question.kind === "wait" ? "" : "Enter goes on";
}
