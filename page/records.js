// What the journals say: history, reviews and statistics.

/** @import { Query } from "./address.js" */
/** @import { MatchLine, StatsCard } from "./types" */
import { keepPlace } from "./address.js";
import { ask } from "./api.js";
import { chart } from "./chart.js";
import { calendarCard, today } from "./daily.js";
import { el, fill, messageOf } from "./dom.js";
import { card, sectionCard, warnings } from "./parts.js";
import { button } from "./press.js";
import { transferCard } from "./transfer.js";

const MATCHES_AT_A_TIME = 50;
const ROUNDS_AT_A_TIME = 20;

/** @param {MatchLine[]} matches */
export function matchList(matches) {
  const rows = matches.map(({ id, title, date, players, result, winnings, is_finished }) => {
    const details = [el("small", {}, `${date} · ${result}`), winnings && el("small", {}, `Winnings: ${winnings}`)];
    return el(
      "li",
      {},
      el("p", { class: "grow" }, el("strong", {}, title), ` · ${players}`, ...details),
      el(
        "div",
        { class: "row" },
        !is_finished && el("a", { class: "button small primary", href: `#/match/${id}` }, "Resume"),
        el("a", { class: "button small", href: `#/review/${id}` }, "Review"),
      ),
    );
  });
  return el("ul", { class: "card matches" }, ...rows);
}

/**
 * A list that shows more at a press. How much it shows is kept in the address.
 * @param {{ path: string, query: Query, step: number }} place
 * @param {(most: number, showMore: (label: string) => HTMLElement) => Promise<import("./dom.js").Child[]>} load
 */
async function growing({ path, query, step }, load) {
  const element = el("div", { class: "stack narrow" });
  let most = Math.max(step, Number.parseInt(query.most ?? "") || 0);

  /** @param {string} label */
  const showMore = (label) =>
    button(label, async () => {
      most += step;
      keepPlace(path, { ...query, most: String(most) });
      try {
        fill(element, ...(await load(most, showMore)));
      } catch (error) {
        element.append(el("p", { class: "bad", role: "alert" }, messageOf(error)));
      }
    });

  fill(element, ...(await load(most, showMore)));
  return element;
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export function historyScreen(query, signal) {
  const only_unfinished = query.only === "unfinished";
  return growing({ path: "history", query, step: MATCHES_AT_A_TIME }, async (most, showMore) => {
    const history = await ask({ ask: "history", most, only_unfinished }, signal);
    /** @type {(label: string, href: string, isCurrent: boolean) => HTMLElement} */
    const tab = (label, href, isCurrent) =>
      el("a", { class: "button small", href, "aria-current": String(isCurrent) }, label);
    const tabs = [
      tab("All", "#/history", !only_unfinished),
      tab(`Unfinished (${history.unfinished})`, "#/history?only=unfinished", only_unfinished),
    ];
    return [
      el("div", { class: "row" }, el("h1", { class: "grow" }, "History"), ...tabs),
      ...warnings(history.warnings),
      history.matches.length > 0 ? matchList(history.matches) : el("p", {}, "There is no match here yet."),
      history.left_out > 0 && showMore(`Show older matches (${history.left_out} more)`),
      transferCard(signal),
    ];
  });
}

/**
 * @param {string} id
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export function reviewScreen(id, query, signal) {
  return growing({ path: `review/${id}`, query, step: ROUNDS_AT_A_TIME }, async (most, showMore) => {
    const review = await ask({ ask: "review", id, most }, signal);
    const back = el("a", { class: "button", href: `#/match/${id}` }, "To the table");
    return [
      el("div", { class: "row" }, el("h1", { class: "grow" }, "Review"), back),
      ...[review.heading, ...review.findings, ...review.log.reverse()].map(sectionCard),
      review.left_out > 0 && showMore(`Show earlier rounds (${review.left_out} more)`),
    ];
  });
}

/** @param {AbortSignal} signal */
export async function statsScreen(signal) {
  const stats = await ask({ ask: "stats", today: today() }, signal);
  const calendars = stats.dailies.map((own) => calendarCard(own, stats.calendar_key, signal));
  /** @param {StatsCard} one */
  const figures = ({ title, lines, charts }) =>
    card(
      title,
      el("ul", { class: "feed" }, ...lines.map((line) => el("li", {}, line))),
      ...charts.map(({ caption, values, low, high }) => chart(caption, [...values.entries()], low, high)),
    );
  return el(
    "div",
    { class: "stack" },
    el("h1", {}, "Statistics"),
    ...warnings(stats.warnings),
    stats.cards.length > 0 && el("div", { class: "cards" }, ...calendars, ...stats.cards.map(figures)),
    el("p", { class: "muted" }, stats.note),
  );
}
