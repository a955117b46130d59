// Quackey's daily: starting one, its result to share, and the calendar.

/** @import { Copyable } from "../core/copy.js" */
/** @import { Opener } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { CalendarDay, DailyFigures } from "../types" */
import { addressOf, goTo } from "../core/address.js";
import { Refusal, ask } from "../core/api.js";
import { copyButton } from "../core/copy.js";
import { today } from "../core/device.js";
import { card, problemLine } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { attempt } from "../core/problems.js";
import { notYetScreen, whoScreen } from "../players/question.js";

/** @typedef {DailyFigures & { otherDay: string, problem: string }} CalendarState */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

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

/** @param {Copyable & { problem: string }} share */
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

/** @type {(state: CalendarState, key: string, signal: AbortSignal) => Child} */
export function calendarCard(state, key, signal) {
  /** @param {string} date */
  const play = (date) => attempt(state, () => playDaily(date, signal));

  /** @param {CalendarDay} day */
  const cell = ({ date, mark }) => {
    const spoken = el("span", { class: "unseen" }, `, ${date}${mark ? "" : ", not played"}`);
    const label = el("span", {}, el("small", {}, Number(date.slice(8))), mark, spoken);
    return button(label, () => play(date), { class: mark ? "played" : "" });
  };
  const headings = WEEKDAYS.map((name) => el("small", { "aria-hidden": true }, name));

  const otherDay = el("input", {
    type: "date",
    max: today(),
    "aria-label": "Any other day",
    value: state.otherDay,
    oninput: ({ target }) => (state.otherDay = target.value),
  });
  const playOtherDay = button("Play that day", () => state.otherDay && play(state.otherDay));
  return card(
    `${state.player} at the daily`,
    el("p", {}, state.summary),
    el("div", { class: "calendar" }, headings, state.calendar.days.map(cell)),
    el("small", {}, `${key} Tap a day to play it.`),
    el("div", { class: "row" }, otherDay, playOtherDay),
    problemLine(state.problem),
  );
}
