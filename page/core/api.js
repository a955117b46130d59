// Asks the app, and waits out a lost connection.

/** @import { Failure, Replies, Request } from "../types" */
import { UNREACHABLE, carry } from "../carrier.js";
import { redraw } from "./render.js";
import { sentence } from "./text.js";

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 1000;

/** Why answers are slow to come, while they are. */
export const connection = { message: "" };

/** @param {string} message */
export function reportConnection(message) {
  if (connection.message !== message) redraw();
  connection.message = message;
}

/** The app's own answer that a request is wrong, which trying again will not mend. */
export class Refusal extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(sentence(failure.message));
    this.failure = failure;
  }
}

/**
 * Tries until there is an answer, so every request must be safe to repeat.
 * @template {Request} Asked
 * @param {Asked} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Asked["ask"]]>}
 */
export async function ask(request, signal) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    signal?.throwIfAborted();
    const answer = await carry(request, signal).catch(() => null);
    signal?.throwIfAborted();

    if (answer) {
      reportConnection("");
      if ("failure" in answer) throw new Refusal(answer.failure);
      return /** @type {Replies[Asked["ask"]]} */ (answer.reply);
    }

    await pause(wait);
    // The request itself may be one that waits, so a quick one shows whether the way is open.
    const isOpen = await carry({ ask: "hello" }).then(Boolean, () => false);
    reportConnection(isOpen || signal?.aborted ? "" : UNREACHABLE);
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Marks a request, so that a repeat is harmless. A plain-HTTP page has no `crypto.randomUUID`. */
export function once() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
