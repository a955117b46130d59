// Quackey's daily: starting one, its result to share, and the calendar.

/** @import { CalendarDay, DailyFigures } from "./types" */
import { goTo } from "./address.js";
import { ask } from "./api.js";
import { copyButton } from "./copy.js";
import { el, fill, messageOf, say } from "./dom.js";
import { card } from "./parts.js";
import { button } from "./press.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** This device's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * Throws the reason why it cannot start.
 * @param {string} name
 * @param {string | null} date
 * @param {AbortSignal} signal
 */
export async function playDaily(name, date, signal) {
  const { id } = await ask({ ask: "daily", name, date, today: today() }, signal);
  goTo(`match/${id}`);
}

/**
 * A card that fills with the lines to share, when they come.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function shareCard(id, signal) {
  const body = el("div", { class: "stack" });
  ask({ ask: "daily-result", id, today: today() }, signal)
    .then((result) => result && fill(body, ...shareable(result.share)))
    .catch((error) => fill(body, el("p", { class: "bad" }, messageOf(error))));
  return card("Your daily, to share", body);
}

/** @param {string} lines */
function shareable(lines) {
  const text = el("p", { class: "share" }, lines);
  const copy = copyButton(() => getSelection()?.selectAllChildren(text), { class: "small primary" });
  const key = "A square for each length from 3 to 10: green for five words, yellow for some.";
  const links = [
    el("a", { class: "button small", href: "#/study" }, "Study"),
    el("a", { class: "button small", href: "#/stats" }, "Other days"),
  ];
  return [text, el("small", {}, key), el("div", { class: "row" }, copy, ...links)];
}

/**
 * @param {DailyFigures} figures
 * @param {string} key
 * @param {AbortSignal} signal
 */
export function calendarCard({ player, summary, calendar }, key, signal) {
  const problem = el("p", { class: "bad", role: "alert" });
  /** @param {string} date */
  const play = (date) => playDaily(player, date, signal).catch((error) => say(problem, messageOf(error)));

  /** @param {CalendarDay} day */
  const cell = ({ date, mark }) => {
    const spoken = el("span", { class: "unseen" }, `, ${date}${mark ? "" : ", not played"}`);
    const label = el("span", {}, el("small", {}, Number(date.slice(8))), mark, spoken);
    return button(label, () => play(date), { class: mark ? "played" : "" });
  };
  const headings = WEEKDAYS.map((name) => el("small", { "aria-hidden": "true" }, name));

  const earlier = el("input", { type: "date", max: today(), "aria-label": "Any other day" });
  const playEarlier = button("Play that day", () => earlier.value && play(earlier.value));
  return card(
    `${player} at the daily`,
    el("p", {}, summary),
    el("div", { class: "calendar" }, ...headings, ...calendar.days.map(cell)),
    el("small", {}, `${key} Tap a day to play it.`),
    el("div", { class: "row" }, earlier, playEarlier),
    problem,
  );
}
