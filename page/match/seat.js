// This browser's place at a match: it keeps in step with the app, and sends moves.

/** @import { Visit } from "../core/frame.js" */
/** @import { Action, Cue, MatchScreen, Order, Question, Signal } from "../types" */
import { Refusal, ask, once, pause } from "../core/api.js";
import { now, sleepSoFar } from "../core/clock.js";
import { today } from "../core/device.js";
import { confirm } from "../core/dialog.js";
import { showScreen } from "../core/frame.js";
import { messageOf } from "../core/problems.js";

/** The least time between two looks that find nothing new. */
const LOOK_AGAIN_MS = 400;
const AFTER_TROUBLE_MS = 2000;
/** The app lets a hold lapse after three times as long. */
const HOLD_AGAIN_MS = 10_000;
/** No match has this version, so a watch with it is answered at once. */
const NO_VERSION = "0";
/** The reasons for which a guest's link stops leading to this match. */
const UNSEATED = ["forbidden", "no-token"];

export class Seat {
  /** Why the last move was refused, until anything else happens. */
  problem = "";
  /** Why the match cannot be followed, while it cannot. */
  trouble = "";
  /** When the screen was true, for the clock. */
  receivedAt = now();
  /** @type {string[]} The screen's warnings that have been read. */
  dismissed = [];
  /** How often there has been something to celebrate. */
  showers = 0;
  /** @type {(cues: Cue[]) => void} */
  onChange = () => {};
  #isMovingForGuest = false;
  #unanswered = 0;
  #unansweredTexts = 0;
  /** How many events had been seen when the last move was made. */
  #seenAtMove = 0;
  #queue = Promise.resolve();
  #look = new AbortController();
  #isOutOfDate = false;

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

  /** Whether a word, or what is being typed, is still on its way to the table. */
  get hasUnansweredText() {
    return this.#unansweredTexts > 0;
  }

  async takeOver() {
    const offer = this.takeover;
    if (!offer || !(await confirm(offer.confirmation))) return;
    this.#isMovingForGuest = this.takeover?.button === offer.button;
    this.onChange([]);
  }

  /** The app marks the choice as helped before it gives the hint. It waits its turn, so no move can overtake it. */
  askForHint() {
    const { seen } = this.screen;
    this.#queue = this.#queue
      .then(async () => {
        const { version } = this.screen;
        this.#receive(await ask({ ask: "hint", id: this.id, seen }, this.signal), version);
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

  /**
   * @param {Signal} signal
   * @param {number} [seat]
   */
  say(signal, seat = this.screen.asked.seat) {
    return this.#enqueue(null, seat, false, signal).catch((error) => this.#report(error));
  }

  /** @param {() => Promise<unknown>} decide Until it is done, no guest can start the next round. */
  async holdingTable(decide) {
    await this.say("hold");
    const again = setInterval(() => this.say("hold"), HOLD_AGAIN_MS);
    await decide().finally(() => clearInterval(again));

    const { problem } = this;
    await this.say("release");
    if (problem) this.complain(problem);
  }

  async undo() {
    const { undo, seen } = this.screen;
    if (!undo) return;
    if (undo.confirmation && !(await confirm(undo.confirmation))) return;
    if (this.screen.seen !== seen) return this.complain("Somebody has moved since, so nothing was undone.");
    await this.#enqueue({ do: "undo" }, undo.seat, undo.confirmation !== null).catch((error) => this.#report(error));
  }

  async follow() {
    // After a sleep the last look may be hanging on a dead connection.
    document.addEventListener("visibilitychange", () => document.hidden || this.#lookAgain(), { signal: this.signal });
    this.signal.addEventListener("abort", () => this.#look.abort());

    while (!this.signal.aborted) {
      this.#look = new AbortController();
      try {
        await this.#lookOnce();
      } catch (error) {
        if (this.#look.signal.aborted) continue;
        if (!(error instanceof Refusal)) throw error;
        if (!this.screen.host && UNSEATED.includes(error.failure.reason)) return showScreen();
        this.#setTrouble(error.message);
        await pause(AFTER_TROUBLE_MS);
      }
    }
  }

  async #lookOnce() {
    const { version, seen } = this.screen;
    const slept = sleepSoFar();
    const known = this.#isOutOfDate ? NO_VERSION : version;
    const screen = await ask({ ask: "watch", id: this.id, version: known, seen }, this.#look.signal);

    // An answer that has lain through a sleep would set the clock back.
    this.#isOutOfDate = sleepSoFar() !== slept;
    this.#setTrouble("");
    if (this.#isOutOfDate) return;
    if (screen) this.#receive(screen, version);
    else await pause(LOOK_AGAIN_MS);
  }

  #lookAgain() {
    this.#isOutOfDate = true;
    this.#look.abort();
  }

  /**
   * One at a time, so that words typed quickly arrive in order.
   * @param {Action | null} action
   * @param {number} seat
   * @param {boolean} is_for_guest
   * @param {Signal} [signal]
   */
  #enqueue(action, seat, is_for_guest, signal) {
    const order = { seat, action, signal, once: once(), seen: this.screen.seen, is_sure: false, is_for_guest };
    const texts = action?.do === "word" || action?.do === "typing" ? 1 : 0;
    this.#unanswered += 1;
    this.#unansweredTexts += texts;
    this.#seenAtMove = order.seen;
    this.complain("");

    const delivered = this.#queue
      .then(() => this.#deliver(order))
      .finally(() => {
        this.#unanswered -= 1;
        this.#unansweredTexts -= texts;
        this.onChange([]);
      });
    this.#queue = delivered.catch(() => {});
    return delivered;
  }

  /** @param {Order} order */
  async #deliver(order) {
    const { version } = this.screen;
    const slept = sleepSoFar();
    const screen = await ask({ ask: "move", id: this.id, order: { ...order, today: today() } }, this.signal);
    this.#receive(screen, version);
    if (sleepSoFar() !== slept) this.#lookAgain();
    if (screen.doubt && (await confirm(screen.doubt, "Think again"))) {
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
