// This browser's place at a match: it keeps in step with the app, and sends moves.

/** @import { Visit } from "../core/frame.js" */
/** @import { Action, Cue, MatchScreen, Order, Question } from "../types" */
import { Refusal, ask, once, pause } from "../core/api.js";
import { now } from "../core/clock.js";
import { today } from "../core/device.js";
import { confirm } from "../core/dialog.js";
import { messageOf } from "../core/problems.js";

/** The least time between two looks that find nothing new. */
const LOOK_AGAIN_MS = 400;
const AFTER_TROUBLE_MS = 2000;

export class Seat {
  /** Why the last move was refused, until anything else happens. */
  problem = "";
  /** Why the match cannot be followed, while it cannot. */
  trouble = "";
  /** When the screen was true, for the clock. */
  receivedAt = now();
  /** @type {string[]} The screen's warnings that have been read. */
  dismissed = [];
  /** @type {(cues: Cue[]) => void} */
  onChange = () => {};
  #isMovingForGuest = false;
  #unanswered = 0;
  /** How many events had been seen when the last move was made. */
  #seenAtMove = 0;
  #queue = Promise.resolve();

  /**
   * @param {Visit} visit
   * @param {MatchScreen} screen
   */
  constructor({ id, hello, signal }, screen) {
    this.id = id;
    this.hello = hello;
    this.screen = screen;
    this.signal = signal;
  }

  /**
   * What this browser is asked for. A guest's question is not the host's until the host takes it over.
   * @returns {Question}
   */
  get question() {
    return this.takeover ? { kind: "wait" } : this.screen.asked.question;
  }

  /** The offer to move for a guest, until it is taken. */
  get takeover() {
    return this.#isMovingForGuest ? null : this.screen.asked.takeover;
  }

  /** A watch may show what a move did before the move's own answer comes. */
  get isSending() {
    return this.#unanswered > 0 && this.screen.seen === this.#seenAtMove;
  }

  async takeOver() {
    const offer = this.takeover;
    if (!offer || !(await confirm(offer.question, offer.consequence, "Take over"))) return;
    this.#isMovingForGuest = this.takeover?.question === offer.question;
    this.onChange([]);
  }

  /** The app marks the choice as helped before it gives the hint. It waits its turn, so no move can overtake it. */
  askForHint() {
    this.#queue = this.#queue
      .then(async () => {
        const { version } = this.screen;
        this.#receive(await ask({ ask: "hint", id: this.id }, this.signal), version);
      })
      .catch((error) => this.#report(error));
  }

  /** @param {string} problem */
  complain(problem) {
    this.problem = problem;
    this.onChange(problem ? ["bad"] : []);
  }

  /**
   * Shows any refusal. With no action, it lets a round close.
   * @param {Action | null} action
   */
  send(action) {
    return this.attempt(action).catch((error) => this.#report(error));
  }

  /**
   * The same, for a seat that need not be this browser's.
   * @param {number} seat
   * @param {Action} action
   */
  sendFor(seat, action) {
    return this.#enqueue(action, seat, false).catch((error) => this.#report(error));
  }

  /**
   * Throws any refusal.
   * @param {Action | null} action
   */
  attempt(action) {
    return this.#enqueue(action, this.screen.asked.seat, this.#isMovingForGuest);
  }

  async undo() {
    const { undo } = this.screen;
    if (!undo) return;
    if (undo.question && !(await confirm(undo.question, "It was made on another device.", "Take it back"))) return;
    await this.#enqueue({ do: "undo" }, undo.seat, undo.question !== null).catch((error) => this.#report(error));
  }

  async follow() {
    while (!this.signal.aborted) {
      const { version, seen } = this.screen;
      try {
        const screen = await ask({ ask: "watch", id: this.id, version, seen }, this.signal);
        this.#setTrouble("");
        if (screen) this.#receive(screen, version);
        else await pause(LOOK_AGAIN_MS);
      } catch (error) {
        if (this.signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        this.#setTrouble(error.message);
        await pause(AFTER_TROUBLE_MS);
      }
    }
  }

  /**
   * One at a time, so that words typed quickly arrive in order.
   * @param {Action | null} action
   * @param {number} seat
   * @param {boolean} is_for_guest
   */
  #enqueue(action, seat, is_for_guest) {
    const order = { seat, action, once: once(), seen: this.screen.seen, is_sure: false, is_for_guest };
    this.#unanswered += 1;
    this.#seenAtMove = order.seen;
    this.complain("");

    const delivered = this.#queue
      .then(() => this.#deliver(order))
      .finally(() => {
        this.#unanswered -= 1;
        this.onChange([]);
      });
    this.#queue = delivered.catch(() => {});
    return delivered;
  }

  /** @param {Order} order */
  async #deliver(order) {
    const { version } = this.screen;
    const screen = await ask({ ask: "move", id: this.id, order: { ...order, today: today() } }, this.signal);
    this.#receive(screen, version);
    if (screen.doubt && (await confirm("The coach asks", screen.doubt, "Do it anyway", "Think again"))) {
      await this.#deliver({ ...order, is_sure: true });
    }
  }

  /**
   * @param {MatchScreen} screen
   * @param {string} versionWhenAsked
   */
  #receive(screen, versionWhenAsked) {
    const isOvertaken = this.screen.version !== versionWhenAsked && screen.seen <= this.screen.seen;
    if (isOvertaken) return;

    const hasMovedOn = screen.seen !== this.screen.seen;
    if (hasMovedOn) this.problem = "";

    const awaited = (/** @type {MatchScreen} */ { asked }) => `${asked.guests} ${asked.question.kind === "again"}`;
    if (awaited(screen) !== awaited(this.screen)) this.#isMovingForGuest = false;

    this.screen = screen;
    this.receivedAt = now();
    this.dismissed = this.dismissed.filter((warning) => screen.warnings.includes(warning));
    this.onChange(hasMovedOn ? screen.cues : []);
  }

  /** @param {string} trouble */
  #setTrouble(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onChange([]);
  }

  /** @param {unknown} error */
  #report(error) {
    if (!this.signal.aborted) this.complain(messageOf(error));
  }
}
