// Quackey's daily: starting one, its result to share, and the calendar.

/** @import { Copyable } from "../core/copy.js" */
/** @import { Child } from "../core/render.js" */
/** @import { CalendarDay, DailyFigures } from "../types" */
import { goTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { copyButton } from "../core/copy.js";
import { today } from "../core/device.js";
import { card, problemLine } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { attempt } from "../core/problems.js";

/** @typedef {DailyFigures & { otherDay: string, problem: string }} CalendarState */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @type {(name: string, date: string | null, signal: AbortSignal) => Promise<void>} Throws why it cannot start. */
export async function playDaily(name, date, signal) {
  const { id } = await ask({ ask: "daily", name, date, today: today() }, signal);
  goTo(`match/${id}`);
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
  const play = (date) => attempt(state, () => playDaily(state.player, date, signal));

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
