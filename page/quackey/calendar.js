// A player's dailies, a month at a time.

/** @import { Child } from "../core/render.js" */
/** @import { CalendarDay, DailyFigures } from "../types" */
import { today } from "../core/device.js";
import { problemLine } from "../core/parts.js";
import { button, picker } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { classes, el } from "../core/render.js";
import { playDaily } from "./daily.js";

/**
 * @typedef {object} CalendarState
 * @property {string | undefined} month The name of the one in view, unless that is the latest.
 * @property {(month: string) => void} onTurn
 * @property {string} otherDay
 * @property {string} problem
 * @property {AbortSignal} signal
 */

/** @type {(month: string | undefined, onTurn: CalendarState["onTurn"], signal: AbortSignal) => CalendarState} */
export function newCalendar(month, onTurn, signal) {
  return { month, onTurn, otherDay: "", problem: "", signal };
}

/** @type {(state: CalendarState, date: string) => Promise<void>} */
function play(state, date) {
  return attempt(state, () => playDaily(date, state.signal));
}

/** @type {(state: CalendarState, daily: DailyFigures) => Child} */
export function calendarView(state, { calendar, is_own, how_to_open }) {
  const { months, weekdays, key } = calendar;
  const month = months.find(({ name }) => name === state.month) ?? months[0];

  /** @type {(sign: string, label: string, step: number) => Child} */
  const turn = (sign, label, step) => {
    const name = months[months.indexOf(month) + step]?.name;
    return picker(sign, name !== undefined && (() => state.onTurn((state.month = name))), { "aria-label": label });
  };
  const title = el("h3", { "aria-live": "polite" }, month.name);

  const headings = weekdays.map((name) => el("small", { "aria-hidden": true }, name));
  const blanks = month.blanks > 0 && el("span", { style: { "grid-column": `span ${month.blanks}` } });
  const days = month.days.map((day) => dayView(state, day, is_own));
  return [
    el("div", { class: "month" }, turn("‹", "Earlier month", 1), title, turn("›", "Later month", -1)),
    el("div", { class: "calendar" }, headings, blanks, days),
    el("small", {}, `${key} ${how_to_open}`),
    is_own && otherDay(state),
    problemLine(state.problem),
  ];
}

/** @type {(state: CalendarState, day: CalendarDay, isOwn: boolean) => Child} */
function dayView(state, { date, mark, opens }, isOwn) {
  const spoken = el("span", { class: "unseen" }, `, ${date}${mark ? "" : ", not played"}`);
  const label = el("span", {}, el("small", {}, Number(date.slice(8))), mark, spoken);
  const look = { key: date, class: classes({ day: true, played: mark, button: opens }) };

  if (opens) return el("a", { ...look, href: `#/match/${opens}` }, label);
  return isOwn ? button(label, () => play(state, date), look) : el("div", look, label);
}

/** @param {CalendarState} state */
function otherDay(state) {
  const input = el("input", {
    type: "date",
    max: today(),
    "aria-label": "Any other day",
    value: state.otherDay,
    oninput: ({ target }) => (state.otherDay = target.value),
  });
  const go = button("Play that day", () => state.otherDay && play(state, state.otherDay));
  return el("div", { class: "copy" }, input, go);
}
