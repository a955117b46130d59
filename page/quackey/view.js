// Draws a match of Quackey: the score and clock, the panel, and the rack with its buttons.

/** @import { Game } from "../match/screen.js" */
/** @import { Seat } from "../match/seat.js" */
/** @import { Quackey } from "./state.js" */
import { wantsStillness } from "../core/device.js";
import { button } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { headline, panel, tipView, undoButton } from "../match/controls.js";
import { badges } from "../match/standing.js";
import { allowButton, disputesView } from "./disputes.js";
import { outboxView } from "./outbox.js";
import { cards } from "./panels.js";
import { deleteButton, entryBox, shuffleButton, tray } from "./rack.js";
import { finish, isPlaying, isTyping, keepUp, mainOffer, newQuackey, shuffle, takeKey } from "./state.js";

const LOW_SHARE_OF_TIME = 0.2;
const FLIGHT_MS = 650;

/** @type {(seat: Seat) => Game} */
export function openQuackey(seat) {
  const game = newQuackey(seat);
  return { view: () => view(game), keepUp: (cues) => keepUp(game, cues), onKey: (event) => takeKey(game, event) };
}

/** @param {Quackey} game */
function view(game) {
  const { ending } = game.seat.screen;
  const isBetweenPlays = ending || (!game.board.play && !isTyping(game));
  const look = { class: classes({ "stage at-rack": true, "between-plays": isBetweenPlays, "has-ending": ending }) };
  return el(
    "div",
    look,
    badges(game.board.scores),
    !isBetweenPlays && top(game),
    panel("Sheet and scores", cards(game)),
    el("div", { class: "notes" }, outboxView(game.outbox), tipView(game.seat, game.board.tip), disputesView(game)),
    controls(game),
  );
}

/** @param {Quackey} game */
function top(game) {
  const { play } = game.board;
  if (!play) return null;

  return el(
    "div",
    { class: "top" },
    el("p", { class: "score" }, el("small", {}, play.player), el("strong", { key: play.score }, play.score), " points"),
    clock(game),
    button("Finish…", isPlaying(game) && (() => finish(game)), { class: "small" }),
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
    shuffleButton(isPlaying(game) && (() => shuffle(game))),
    deleteButton(rack, isTyping(game)),
    button(label, action, { class: "primary" }),
  ];

  return el(
    "div",
    { class: "controls" },
    status(game),
    flyingPoints(game),
    isTyping(game) && entryBox(rack, isPlaying(game) ? "Your word" : "The letters of your dice"),
    !seat.screen.ending && tray(rack, isPlaying(game)),
    el("div", { class: "buttons" }, buttons),
    el("p", { class: "keys" }, keyHints(game)),
  );
}

/** @param {Quackey} game */
function flyingPoints({ board, wordsScored }) {
  const points = board.play?.verdict?.points;
  const look = { key: wordsScored, class: "flying", "data-points": `+${points}`, whenAdded: flyToScore };
  return wordsScored > 0 && Boolean(points) && !wantsStillness() && el("span", look);
}

/** @param {HTMLElement} points */
function flyToScore(points) {
  const from = points.getBoundingClientRect();
  const to = document.querySelector(".score strong")?.getBoundingClientRect() ?? from;
  const frames = [
    { opacity: 1, scale: 0.6 },
    { opacity: 1, scale: 1.3, translate: "0 -1.5rem", offset: 0.3 },
    { opacity: 0.2, scale: 0.6, translate: `${to.x - from.x}px ${to.y - from.y}px` },
  ];
  points.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" });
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
  if (isPlaying(game)) return "Type a word · Enter plays it · Space shuffles · Esc clears · Full stop finishes";
  return game.seat.question.kind === "wait" ? "" : "Enter goes on";
}
