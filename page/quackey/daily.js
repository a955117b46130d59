// Quackey's daily: starting one, keeping its words from those who have yet to play, and its result to share.

/** @import { Copyable } from "../core/copy.js" */
/** @import { Opener } from "../core/frame.js" */
import { addressOf, goTo } from "../core/address.js";
import { Refusal, ask } from "../core/api.js";
import { copyButton } from "../core/copy.js";
import { today } from "../core/device.js";
import { icon } from "../core/icons.js";
import { card, problemLine } from "../core/parts.js";
import { linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { notYetScreen, whoScreen } from "../players/question.js";

/** @typedef {Copyable & { cheer: string | null, problem: string }} Share */

/** @type {(date: string | null, signal: AbortSignal) => Promise<void>} Throws why it cannot start. */
export async function playDaily(date, signal) {
  const { id } = await ask({ ask: "daily", date, today: today() }, signal);
  goTo(`match/${id}`);
}

/** @type {Opener} The address of a day's daily, or today's, gives way to that of the player's match. */
export async function openDaily({ id: date, signal }) {
  if (date && !/^\d{4}-\d\d-\d\d$/.test(date)) throw new Error("There is no such day.");
  const { roster, practice } = await ask({ ask: "home", today: today() }, signal);
  if (roster.chosen === null) return whoScreen(roster, signal);

  const played = (!date || date === today()) && practice.played_today;
  const id = played || (await ask({ ask: "daily", date: date || null, today: today() }, signal)).id;
  location.replace(addressOf(`match/${id}`));
  return { view: () => el("h1", {}, "The daily") };
}

/** @type {(open: Opener) => Opener} For a screen that may show a daily's words. */
export function unspoilt(open) {
  return (visit) =>
    open(visit).catch(async (error) => {
      const reason = error instanceof Refusal && error.failure.reason;
      if (reason === "not-played-yet") return notYetScreen(error.message, visit);
      if (reason === "who-is-playing") return whoScreen(await ask({ ask: "players" }, visit.signal), visit.signal);
      throw error;
    });
}

/** @param {Share} share */
export function shareCard(share) {
  const copy = copyButton(share, ".share", { class: "small primary" });
  const lines = share.text && [
    el("p", { class: "share" }, share.text),
    el("small", {}, "A square for each length from 3 to 10: green for five words, yellow for some."),
    el("div", { class: "row" }, copy, linkButton("Study", "#/study"), linkButton("Other days", "#/stats")),
  ];
  return card(
    "Your daily, to share",
    el("div", { class: "stack" }, lines, share.problem && problemLine(share.problem)),
  );
}

/** @param {Share} share */
export function streakBanner({ cheer }) {
  return cheer && el("p", { class: "streak" }, icon("flame"), cheer);
}
