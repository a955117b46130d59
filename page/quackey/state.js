// Quackey: what its screen remembers, and what its keys and buttons do.

/** @import { Offer } from "../match/controls.js" */
/** @import { Seat } from "../match/seat.js" */
/** @import { Cue, QuackeyScreen } from "../types" */
/** @import { Share } from "./daily.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Rack } from "./rack.js" */
import { ask } from "../core/api.js";
import { now } from "../core/clock.js";
import { hasMouse, today } from "../core/device.js";
import { closeDialogs, confirm, hasDialog } from "../core/dialog.js";
import { ignorePresses, isOnControl, notePick, press } from "../core/press.js";
import { act, focusOn, redraw } from "../core/render.js";
import { attempt } from "../core/problems.js";
import { play as sound } from "../core/sound.js";
import { showMeaning } from "../core/words.js";
import { commonOffer, scrollPanelToTop } from "../match/controls.js";
import { newOutbox, sendWord } from "./outbox.js";
import { ENTRY_BOX, clearEntry, edit, isForEntry, layOut, newRack } from "./rack.js";

const TICK_MS = 100;
/** Taps and keys meant for a play that has just ended must not start the next. */
const TIME_TO_NOTICE_MS = 1200;
/** From here on the table is told what is typed, and enters it if time runs out. */
const LAST_MOMENTS_MS = 4000;
const SECONDS_TICKED = 5;

/**
 * @typedef {object} Quackey
 * @property {Seat} seat
 * @property {QuackeyScreen} board
 * @property {Rack} rack
 * @property {string} purpose What the entry box is for, so that it is emptied when that changes.
 * @property {string} toldTyping What the table believes is in the entry box.
 * @property {number} leftMs
 * @property {Outbox} outbox
 * @property {number} wordsScored How many have been seen to score on this screen.
 * @property {Share | null} share A finished daily's lines, which are empty until they come.
 */

/** @type {(seat: Seat) => Quackey} */
export function newQuackey(seat) {
  const board = /** @type {QuackeyScreen} */ (seat.screen.board);
  const rack = newRack(() => seat.complain(""));
  const game = {
    seat,
    board,
    rack,
    purpose: "",
    toldTyping: "",
    leftMs: 0,
    outbox: newOutbox(),
    wordsScored: 0,
    share: null,
  };

  const ticking = setInterval(() => tick(game), TICK_MS);
  seat.signal.addEventListener("abort", () => clearInterval(ticking));
  return game;
}

/** @param {Quackey} game */
export function isPlaying({ seat }) {
  return seat.question.kind === "word";
}

/** @param {Quackey} game */
export function isTyping(game) {
  return isPlaying(game) || game.seat.question.kind === "rack";
}

/** @param {Quackey} game */
export function mayTakeBack(game) {
  return isPlaying(game) && game.board.play?.can_take_back === true;
}

/** @type {(game: Quackey, cues: Cue[]) => void} */
export function keepUp(game, cues) {
  const board = /** @type {QuackeyScreen} */ (game.seat.screen.board);
  // There is room for a play or for a result, and the result matters more.
  game.board = board.result ? { ...board, play: null } : board;
  const { play, is_daily } = game.board;
  layOut(game.rack, play?.letters ?? "", play?.spellings);
  readClock(game);

  if (cues.includes("good") && play?.verdict) cheer(game, play.verdict.bonus, play.last_word ?? "");
  if (cues.includes("match-won")) scrollPanelToTop();

  const purpose = isTyping(game) ? `${game.seat.question.kind} ${play?.key}` : "";
  if (purpose !== game.purpose) changePurpose(game, purpose);
  if (is_daily && game.seat.question.kind === "over" && !game.share) act(() => fetchShare(game));
}

/** @type {(game: Quackey, bonus: number, word: string) => void} A longer word sounds higher. */
function cheer(game, bonus, word) {
  game.wordsScored += 1;
  sound(bonus > 0 ? "bonus" : "good", Math.max(0, word.length - 3));
  if (bonus > 0) game.seat.showers += 1;
}

/** @type {(game: Quackey, purpose: string) => void} */
function changePurpose(game, purpose) {
  if (game.purpose.startsWith("word")) {
    closeDialogs();
    ignorePresses(TIME_TO_NOTICE_MS);
    // The table enters what is in the box when time runs out, but only if it has heard of it.
    const unheard = game.seat.hasUnansweredText ? game.rack.text.trim() : "";
    if (unheard) game.outbox.late.push(unheard);
  } else if (purpose) {
    game.outbox.late = [];
  }

  game.purpose = purpose;
  game.toldTyping = "";
  clearEntry(game.rack);
  scrollPanelToTop();

  // On a phone the letters are the keyboard, and the real one would cover the sheet.
  const wantsKeyboard = game.seat.question.kind === "rack" || hasMouse();
  if (purpose && wantsKeyboard) requestAnimationFrame(() => hasDialog() || focusOn(ENTRY_BOX));
}

/** @param {Quackey} game */
function fetchShare(game) {
  /** @type {Share} */
  const share = { text: "", cheer: null, problem: "" };
  game.share = share;
  return attempt(share, async () => {
    const result = await ask({ ask: "daily-result", id: game.seat.id, today: today() }, game.seat.signal);
    share.text = result?.share ?? "";
    share.cheer = result?.cheer ?? null;
    const isJustPlayed = game.wordsScored > 0;
    if (share.cheer && isJustPlayed) {
      game.seat.showers += 1;
      sound("win");
    }
  });
}

/** @param {Quackey} game */
function readClock(game) {
  const clock = game.board.play?.clock;
  const spent = clock?.is_running ? now() - game.seat.receivedAt : 0;
  game.leftMs = Math.max(0, (clock?.left_ms ?? 0) - spent);
}

/** @param {Quackey} game */
function tick(game) {
  if (!game.board.play?.clock?.is_running) return;
  const secondsBefore = Math.ceil(game.leftMs / 1000);
  readClock(game);
  const seconds = Math.ceil(game.leftMs / 1000);
  if (seconds !== secondsBefore && seconds <= SECONDS_TICKED && isPlaying(game)) sound("tick");
  redraw();

  const word = game.rack.text.trim();
  const isWanted = game.leftMs <= LAST_MOMENTS_MS || game.toldTyping !== "";
  if (!isWanted || word === game.toldTyping || !isPlaying(game)) return;
  game.toldTyping = word;
  void game.seat.send({ do: "typing", word });
}

/** @param {Quackey} game */
function submit(game) {
  const text = game.rack.text.trim();
  if (text === "") return;
  if (!isPlaying(game)) return game.seat.send({ do: "rack", letters: text });

  clearEntry(game.rack);
  game.toldTyping = "";
  return sendWord(game.outbox, game.seat, text);
}

/** @param {Quackey} game */
export function shuffle({ seat }) {
  notePick();
  return seat.send({ do: "shuffle" });
}

/** @param {Quackey} game */
export async function finish(game) {
  // What the question says depends on the word that is still in the box.
  const hadWord = game.rack.text.trim() !== "";
  await submit(game);
  const { play } = game.board;
  if (!play || !isPlaying(game) || hasDialog()) return;

  const { consequence } = play.to_finish;
  const asked = { ...play.to_finish, consequence: hadWord ? `${play.verdict?.text}\n${consequence}` : consequence };
  if (await confirm(asked, "Keep playing")) await game.seat.send({ do: "done" });
}

/** @type {(game: Quackey, word: string) => Promise<void>} */
export async function openWord(game, word) {
  const note = "Taking it back loses its points, and makes room for another word.";
  const answer = await showMeaning(
    word,
    mayTakeBack(game) ? { note, answers: ["Keep it", "Take it back"] } : undefined,
  );
  if (answer === "Take it back") await game.seat.send({ do: "drop", word });
}

/** @type {(game: Quackey) => Offer} */
export function mainOffer(game) {
  return isTyping(game) ? { label: "Enter", action: () => submit(game) } : commonOffer(game.seat);
}

/** @type {(game: Quackey, event: KeyboardEvent) => void} */
export function takeKey(game, event) {
  const hasText = isTyping(game) && game.rack.text !== "";
  if (event.key === "Enter" && (hasText || !isOnControl(event))) {
    event.preventDefault();
    if (isTyping(game)) void submit(game);
    else press(mainOffer(game).action);
  } else if (event.key === " " && isPlaying(game) && !isOnControl(event)) {
    event.preventDefault();
    void shuffle(game);
  } else if (event.key === "." && isPlaying(game)) {
    event.preventDefault();
    void finish(game);
  } else if (event.key === "Escape" && hasText) {
    edit(game.rack, "");
  } else if (isTyping(game) && isForEntry(event)) {
    focusOn(ENTRY_BOX);
  }
}
