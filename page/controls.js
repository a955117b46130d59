// What the screens of both table games have: the headline, Undo, and the ways on from a round.

/** @import { Seat } from "./seat.js" */
import { goTo } from "./address.js";
import { confirm } from "./dialog.js";
import { el, messageOf, say } from "./dom.js";
import { button, enable } from "./press.js";
import { start } from "./start.js";

/** @typedef {{ label: string, action: (() => unknown) | null }} Offer What a button says and does now. */

/**
 * A button that keeps its place, and changes what it does.
 * @param {Record<string, string>} [attributes]
 */
export function slot(attributes = {}) {
  /** @type {Offer["action"]} */
  let current = null;
  const element = button("", () => current?.(), attributes);
  return {
    element,
    /** @param {Offer} offer */
    set({ label, action }) {
      current = action;
      say(element, label);
      enable(element, action !== null);
    },
  };
}

/** @param {Seat} seat */
export function headline(seat) {
  const text = el("p", { role: "status" });
  const problem = el("p", { class: "bad", role: "alert" });
  const takeOver = button("", () => seat.takeOver(), { class: "small" });
  return {
    element: el("div", { class: "headline" }, text, problem, takeOver),
    /** @param {string} words */
    draw(words) {
      say(problem, seat.problem || seat.trouble);
      say(text, problem.textContent ? "" : words);
      say(takeOver, `Move for ${seat.guestsAwaited}…`);
      takeOver.hidden = seat.guestsAwaited === "";
    },
  };
}

/**
 * @param {Seat} seat
 * @returns {Offer}
 */
export function undoOffer(seat) {
  return { label: "Undo", action: seat.screen.undo && !seat.isSending ? () => seat.undo() : null };
}

/**
 * The main button at the steps that both games have.
 * @param {Seat} seat
 * @param {string} again
 * @returns {Offer}
 */
export function commonOffer(seat, again) {
  const { host } = seat.screen;
  switch (seat.step.kind) {
    case "again":
      return { label: again, action: () => seat.send({ do: "again", yes: true }) };
    case "close":
      return { label: "All correct: go on", action: () => seat.send(null) };
    case "over": {
      if (!host) return { label: "See the review", action: () => goTo(`review/${seat.id}`) };
      const rematch = () =>
        start(host.game, host.rematch, seat.signal).catch((error) => seat.complain(messageOf(error)));
      return { label: "Play again", action: rematch };
    }
    default:
      return { label: "Waiting…", action: null };
  }
}

/**
 * The lesser ways on, which sit with a round's result and never where a play's buttons were.
 * @param {Seat} seat
 */
export function waysOn(seat) {
  const endMatch = async () => {
    const consequence = "It ends for everyone, and cannot be resumed. To stop for now, just leave: it is saved.";
    if (await confirm("End the match?", consequence, "End the match")) await seat.send({ do: "again", yes: false });
  };
  const mayEnd = seat.screen.turn.step.kind === "again";
  return [
    el("a", { class: "button small", href: `#/review/${seat.id}` }, "Full review"),
    mayEnd && button("End the match…", endMatch, { class: "small" }),
  ];
}

/**
 * Sends the play its keys, whatever was clicked last.
 * @param {HTMLElement} play
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent) => void} onKey
 */
export function listenForKeys(play, signal, onKey) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (isShortcut || !play.isConnected || document.querySelector("dialog[open]")) return;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else onKey(event);
  };
  addEventListener("keydown", listen, { signal });
}

/**
 * Whether the keyboard was used to reach a control, which Enter and Space should then press.
 * @param {KeyboardEvent} event
 */
export function isOnControl({ target }) {
  return target instanceof Element && target.matches("button, a, summary");
}
