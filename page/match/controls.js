// What the screens of both table games have: the headline, the panel, Undo, and the ways on from a round.

/** @import { Deed } from "../core/press.js" */
/** @import { Attributes, Child } from "../core/render.js" */
/** @import { Question } from "../types" */
/** @import { Seat } from "./seat.js" */
import { sendChallenge } from "../challenge/sending.js";
import { goTo } from "../core/address.js";
import { ask, once } from "../core/api.js";
import { closeDialogs, showDialog } from "../core/dialog.js";
import { problemLine } from "../core/parts.js";
import { icon } from "../core/icons.js";
import { recall, remember } from "../core/memory.js";
import { button, linkButton } from "../core/press.js";
import { afterDraw, el } from "../core/render.js";
import { messageOf } from "../core/problems.js";

/** @typedef {{ label: string, action: Deed }} Offer What the main button says and does now. */

/** @type {Record<Question["kind"], ((seat: Seat) => unknown) | null>} What that button does, with no entry. */
const ANSWERS = {
  roll: (seat) => seat.send({ do: "roll" }),
  ready: (seat) => seat.send({ do: "ready" }),
  finish: (seat) => seat.send({ do: "done" }),
  again: (seat) => seat.send({ do: "again", yes: true }),
  close: (seat) => seat.send(null),
  over: goOnFromMatch,
  wait: (seat) => seat.say("skip-bot"),
  faces: null,
  tiles: null,
  rack: null,
  word: null,
};

/** @type {(seat: Seat, words: string, verdict?: boolean, offer?: Child) => Child} */
export function headline(seat, words, verdict, offer) {
  const problem = seat.problem || seat.trouble;
  return el(
    "div",
    { class: "headline", "data-verdict": verdict },
    el("p", { role: "status" }, !problem && words),
    problemLine(problem),
    seat.takeover && button(seat.takeover.button, () => seat.takeOver(), { class: "small" }),
    offer,
  );
}

/** @type {(label: string, cards: Child) => Child} The one part of a match's screen that scrolls. */
export function panel(label, cards) {
  return el("div", { class: "info stack", tabindex: 0, role: "group", "aria-label": label }, cards);
}

export function scrollPanelToTop() {
  afterDraw(() => document.querySelector(".info")?.scrollTo(0, 0));
}

/** @type {(seat: Seat, attributes?: Attributes) => Child} */
export function undoButton(seat, attributes) {
  return button("Undo", seat.screen.undo && !seat.isSending && (() => seat.undo()), attributes);
}

/** @type {(label: string, open: () => unknown) => Child} */
export function menuItem(label, open) {
  return button(label, () => {
    closeDialogs();
    return open();
  });
}

/** @type {(seat: Seat) => Offer} The main button, unless the game has an entry to send with it. */
export function commonOffer(seat) {
  const { button, can_skip } = seat.screen.asked;
  const label = seat.takeover ? "Waiting…" : button;
  const action = (seat.question.kind !== "wait" || can_skip) && ANSWERS[seat.question.kind];
  return { label, action: action && !seat.isSending && (() => action(seat)) };
}

/** @param {Seat} seat */
async function goOnFromMatch(seat) {
  if (!seat.screen.host) return goTo(`review/${seat.id}`);
  if (seat.screen.host.has_answered) return goTo(`versus/${seat.id}`);
  try {
    const { id } = await ask({ ask: "rematch", id: seat.id, once: once() }, seat.signal);
    goTo(`match/${id}`);
  } catch (error) {
    seat.complain(messageOf(error));
  }
}

/** @param {Seat} seat The lesser ways on sit with a round's result, and never where a play's buttons were. */
export function waysOn(seat) {
  const mayEnd = seat.screen.host && seat.screen.asked.question.kind === "again";
  const mayChallenge = seat.screen.host?.can_challenge && !seat.screen.host.has_answered;
  return [
    mayChallenge && button("Challenge a friend", () => sendChallenge(seat), { class: "small" }),
    mayEnd && button("End the match…", () => endMatch(seat), { class: "small" }),
    linkButton("Full review", `#/review/${seat.id}`),
  ];
}

/** @param {Seat} seat */
export function endMatch(seat) {
  return seat.holdingTable(async () => {
    const asked = seat.screen.host?.to_end;
    if (!asked) return;

    // Guests and bots may play on meanwhile, so what would happen is kept up to date.
    const consequence = () => el("p", {}, seat.screen.host?.to_end?.consequence ?? "It is over already.");
    const answer = await showDialog(asked.question, consequence, ["Play on", asked.yes]);
    if (answer === asked.yes && seat.screen.host?.to_end) await seat.send({ do: "end" });
  });
}

/** @type {(seat: Seat, tip: string | null) => Child} */
export function tipView(seat, tip) {
  const key = `no tips in ${seat.id}`;
  if (!tip || recall(key, "sessionStorage")) return null;

  const skip = button("Skip tips", () => remember(key, "yes", "sessionStorage"), { class: "small quiet" });
  return el("div", { class: "tip" }, icon("lamp"), el("p", { key: tip, role: "status" }, tip), skip);
}
