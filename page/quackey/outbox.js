// The words that have been entered and not yet judged, and those that came after the clock had stopped.

/** @import { Child } from "../core/render.js" */
/** @import { Seat } from "../match/seat.js" */
import { Refusal } from "../core/api.js";
import { messageOf } from "../core/problems.js";
import { el, redraw } from "../core/render.js";

/** A word that takes longer than this is shown as waiting. */
const SLOW_MS = 700;

/** @typedef {{ waiting: Set<{ word: string, isSlow: boolean }>, late: string[] }} Outbox */

/** @returns {Outbox} */
export function newOutbox() {
  return { waiting: new Set(), late: [] };
}

/** @type {(outbox: Outbox, seat: Seat, word: string) => Promise<void>} */
export async function sendWord(outbox, seat, word) {
  const entry = { word, isSlow: false };
  outbox.waiting.add(entry);
  const timer = setTimeout(() => {
    entry.isSlow = true;
    redraw();
  }, SLOW_MS);

  try {
    await seat.attempt({ do: "word", word });
  } catch (error) {
    if (error instanceof Refusal && error.failure.reason === "too-late") outbox.late.push(word);
    else if (!seat.signal.aborted) seat.complain(messageOf(error));
  }
  clearTimeout(timer);
  outbox.waiting.delete(entry);
  redraw();
}

/** @type {(outbox: Outbox) => Child} */
export function outboxView({ waiting, late }) {
  const slow = [...waiting].filter(({ isSlow }) => isSlow).map(({ word }) => word);
  /** @type {(label: string, words: string[]) => Child} */
  const line = (label, words) =>
    words.length > 0 && el("p", { class: "warning" }, el("b", {}, label), words.join(", "));
  return el(
    "div",
    { class: "outbox", role: "status" },
    line("Waiting to be sent: ", slow),
    line("Came after the clock had stopped, so not counted: ", late),
  );
}
