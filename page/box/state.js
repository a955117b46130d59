// Shut the Box: what its screen remembers, and what its keys and buttons do.

/** @import { Offer } from "../match/controls.js" */
/** @import { Seat } from "../match/seat.js" */
/** @import { Action, BoxScreen, Cue } from "../types" */
import { askForText } from "../core/dialog.js";
import { ignorePresses, isOnControl, notePick, press } from "../core/press.js";
import { focusOn } from "../core/render.js";
import { play } from "../core/sound.js";
import { commonOffer, scrollPanelToTop } from "../match/controls.js";
import { BoxEntry } from "./entry.js";

/** A tap that was on its way must not agree to a stake that has only just been shown. */
const TIME_TO_READ_STAKE_MS = 1000;
const MAIN_BUTTON = ".controls .primary";

/**
 * @typedef {object} Box
 * @property {Seat} seat
 * @property {BoxScreen} board
 * @property {BoxEntry} entry
 * @property {string} moment The moment of the match that the entry is for.
 * @property {"hint" | "ways" | null} aid
 * @property {number} throws How often the dice have tumbled.
 */

/** @type {(seat: Seat) => Box} */
export function newBox(seat) {
  const board = /** @type {BoxScreen} */ (seat.screen.board);
  const entry = new BoxEntry(seat.question, board.open);
  return { seat, board, entry, moment: "", aid: null, throws: 0 };
}

/** @type {(box: Box, cues: Cue[]) => void} */
export function keepUp(box, cues) {
  const { seat } = box;
  const board = /** @type {BoxScreen} */ (seat.screen.board);
  if (board.ante !== box.board.ante && !seat.screen.host) ignorePresses(TIME_TO_READ_STAKE_MS);
  if ((board.is_round_over && !box.board.is_round_over) || cues.includes("match-won")) scrollPanelToTop();
  box.board = board;

  const moment = `${seat.screen.seen} ${seat.question.kind}`;
  if (moment !== box.moment) {
    box.moment = moment;
    box.entry = new BoxEntry(seat.question, board.open);
    if (box.aid === "hint" || board.is_round_over) box.aid = null;
  }

  if (cues.includes("roll") && !board.has_real_dice) box.throws += 1;
}

/** @type {(box: Box, change: (entry: BoxEntry) => void) => void} */
export function pick(box, change) {
  change(box.entry);
  notePick();
  play("tap");
  box.seat.complain("");
}

/** @param {Box} box A guest's choice is not the host's to mark as helped. */
export function mayHint({ seat, board }) {
  return board.can_hint && !seat.takeover;
}

/** @type {(box: Box, aid: "hint" | "ways") => void} */
export function toggleAid(box, aid) {
  // While a move is on its way, the hint would be for a choice that has not been seen.
  if (aid === "hint" && (!mayHint(box) || box.seat.isSending)) return;

  box.aid = box.aid === aid ? null : aid;
  if (box.aid === "hint" && !box.board.hint) box.seat.askForHint();
  scrollPanelToTop();
}

/** @type {(box: Box) => Offer} */
export function mainOffer({ seat, entry: { question, picked, move } }) {
  /** @type {(label: string, action: Action) => Offer} */
  const offer = (label, action) => ({ label, action: !seat.isSending && (() => seat.send(action)) });

  const isRollEntered = question.kind === "faces" && question.dice.includes(picked.length);
  if (isRollEntered) return offer(seat.screen.asked.button, { do: "faces", faces: picked });
  if (move) return offer(move.label, { do: "shut", tiles: picked });
  return commonOffer(seat);
}

/** @param {Box} box */
export function oneDieAction({ seat }) {
  const isOffered = seat.question.kind === "roll" && seat.question.dice.length > 1 && !seat.isSending;
  return isOffered && (() => seat.send({ do: "roll", dice: 1 }));
}

/** @param {Box} box */
export function changeAnte({ seat, board }) {
  const wording = {
    note: "It is play money. Everyone is shown it before the next round.",
    verb: "Set the ante",
    text: board.ante ?? "",
    attributes: { inputmode: "decimal" },
  };
  return seat.holdingTable(async () => {
    // A guest may have started the round a moment before the hold.
    if (seat.screen.asked.question.kind !== "again") return;
    await askForText("What does each seat stake?", wording, (amount) => seat.attempt({ do: "ante", amount }));
  });
}

/** @type {(box: Box, event: KeyboardEvent) => void} */
export function takeKey(box, event) {
  const key = event.key.toLowerCase();
  const isEntering = ["tiles", "faces"].includes(box.entry.question.kind);
  const isOnMainButton = event.target instanceof Element && event.target.matches(MAIN_BUTTON);
  const isSeparator = key === "+" || key === "," || (key === " " && (isOnMainButton || !isOnControl(event)));

  if (/^\d$/.test(key)) typeDigit(box, Number(key));
  else if (isSeparator && isEntering) box.entry.endNumber();
  else if (key === "backspace") pick(box, (entry) => entry.takeBack());
  else if (key === "h") toggleAid(box, "hint");
  else if (key === "c") toggleAid(box, "ways");
  else if (key === "enter" && !isOnControl(event)) press(mainOffer(box).action);
  else return;
  event.preventDefault();
}

/** @type {(box: Box, digit: number) => void} */
function typeDigit(box, digit) {
  // The Enter that follows is for this entry, and not for whichever button had the focus.
  focusOn(MAIN_BUTTON);

  const { kind } = box.entry.question;
  if (kind === "tiles") pick(box, (entry) => entry.typeTile(digit));
  else if (kind === "roll" && digit === 1) press(oneDieAction(box));
  else if (kind === "faces" && digit >= 1 && digit <= 6) pick(box, (entry) => entry.addFace(digit));
  else if (kind === "faces") box.seat.complain("A die shows 1 to 6. Give each die's face, not their total.");
}
