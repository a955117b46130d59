// Every player's figures, and their calendar of dailies.

/** @import { Opener } from "../core/frame.js" */
/** @import { CalendarState } from "../quackey/daily.js" */
/** @import { StatsCard, StatsScreen } from "../types" */
import { ask } from "../core/api.js";
import { chart } from "../core/chart.js";
import { today } from "../core/device.js";
import { card, feed, warnings } from "../core/parts.js";
import { el } from "../core/render.js";
import { calendarCard } from "../quackey/daily.js";

/** @type {Opener} */
export async function openStats({ signal }) {
  const stats = await ask({ ask: "stats", today: today() }, signal);
  const calendars = stats.dailies.map((figures) => ({ ...figures, otherDay: "", problem: "" }));
  return { view: () => view({ stats, calendars, signal }) };
}

/** @param {{ stats: StatsScreen, calendars: CalendarState[], signal: AbortSignal }} state */
function view({ stats, calendars, signal }) {
  const dailies = calendars.map((calendar) => calendarCard(calendar, stats.calendar_key, signal));
  return el(
    "div",
    { class: "stack" },
    el("h1", {}, "Statistics"),
    warnings(stats.warnings),
    stats.cards.length > 0 && el("div", { class: "cards" }, dailies, stats.cards.map(figuresCard)),
    el("p", { class: "muted" }, stats.note),
  );
}

/** @param {StatsCard} figures */
function figuresCard({ title, lines, charts }) {
  const pictures = charts.map(({ caption, values, low, high }) => chart(caption, [...values.entries()], low, high));
  return card(title, feed(lines), pictures);
}
