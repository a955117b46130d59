// One player's figures at a time, beginning with whoever is playing.

/** @import { Opener } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { CalendarState } from "../quackey/calendar.js" */
/** @import { Figure, PlayerFigures, StatsScreen } from "../types" */
import { keepPlace } from "../core/address.js";
import { ask } from "../core/api.js";
import { today } from "../core/device.js";
import { card, warnings } from "../core/parts.js";
import { el } from "../core/render.js";
import { playerButton, playerName } from "../players/choosing.js";
import { calendarView, newCalendar } from "../quackey/calendar.js";
import { plot } from "./plot.js";

/** @typedef {{ stats: StatsScreen, shown?: PlayerFigures, calendar: CalendarState }} State */

/** @type {Opener} */
export async function openStats({ query, signal }) {
  const stats = await ask({ ask: "stats", today: today() }, signal);
  const shown = stats.players.find(({ name }) => name === query.player) ?? stats.players[0];

  /** @param {string} month */
  const keepMonth = (month) => keepPlace("stats", { player: state.shown?.name, month });
  /** @type {State} */
  const state = { stats, shown, calendar: newCalendar(query.month, keepMonth, signal) };
  return { view: () => view(state) };
}

/** @type {(state: State, player: PlayerFigures) => void} To look at a player's figures is not to play as them. */
function show(state, player) {
  state.shown = player;
  keepPlace("stats", { player: player.name, month: state.calendar.month });
}

/** @param {State} state */
function view(state) {
  const { stats, shown } = state;
  const others = stats.players.map((player) => playerButton(player, player === shown, () => show(state, player)));
  return el(
    "div",
    { class: "stack" },
    el("h1", {}, "Statistics", shown && [" of ", playerName(shown)]),
    warnings(stats.warnings),
    others.length > 1 && el("div", { class: "row", role: "group", "aria-label": "Whose figures" }, others),
    shown && el("div", { class: "cards", "data-colour": shown.colour }, cards(state, shown)),
    el("p", { class: "muted" }, stats.note),
  );
}

/** @type {(state: State, player: PlayerFigures) => Child} */
function cards(state, { daily, cards }) {
  if (!daily && cards.length === 0) return el("p", {}, state.stats.nothing_yet);
  return [
    daily && card("The daily", figureList(daily.figures), calendarView(state.calendar, daily)),
    cards.map(({ game, figures, charts }) => card(game, figureList(figures), charts.map(plot))),
  ];
}

/** @param {Figure[]} figures */
function figureList(figures) {
  const items = figures.map(({ label, value, note }) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, el("strong", {}, value), note && el("small", {}, note))),
  );
  return el("dl", { class: "lifetime" }, items);
}
