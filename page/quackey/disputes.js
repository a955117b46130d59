// Allowing a refused word. On the host's screen it is one tap, and a guest asks the host.

/** @import { Child } from "../core/render.js" */
/** @import { Dispute } from "../types" */
/** @import { Quackey } from "./state.js" */
import { showDialog } from "../core/dialog.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";

const DECLINE = "Do not allow it";

/** @type {(game: Quackey, dispute: Dispute) => Child} */
export function allowButton(game, dispute) {
  return button(dispute.label, () => allow(game, dispute), { key: dispute.seat, class: "small" });
}

/** @type {(game: Quackey, dispute: Dispute) => Promise<void>} */
async function allow(game, { seat: whose, to_allow }) {
  const { seat } = game;
  if (!to_allow) return seat.sendFor(whose, { do: "accept" });

  const { question, consequence, yes } = to_allow;
  const answer = await showDialog(question, () => el("p", {}, consequence), [DECLINE, yes]);
  const isStillAsked = game.board.disputes.some((one) => one.seat === whose && one.to_allow?.question === question);
  if (answer && !isStillAsked) return seat.complain("That word can no longer be allowed, for the game has moved on.");

  if (answer === yes) await seat.sendFor(whose, { do: "accept" });
  if (answer === DECLINE) await seat.say("decline", whose);
}

/** @param {Quackey} game The headline itself offers to overrule the latest refusal. */
export function disputesView(game) {
  const { disputes, own_dispute: own } = game.board;
  const ask = () => game.seat.say("appeal");
  return el(
    "div",
    { class: "row centred disputes", role: "status" },
    disputes.filter((one) => !one.is_latest).map((one) => allowButton(game, one)),
    own && (own.can_ask ? button(own.label, ask, { class: "small" }) : el("small", {}, own.label)),
  );
}
