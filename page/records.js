// What the journals say: history, reviews and statistics.

/** @import { Listing, PlayerStats, TrendPoint } from "./types" */
import { request } from "./api.js";
import { chart } from "./chart.js";
import { card, el } from "./dom.js";

/** @param {Listing["matches"]} matches */
export function matchList(matches) {
  const rows = matches.map(({ id, title, date, players, result, finished }) =>
    el(
      "div",
      { class: "card" },
      el(
        "div",
        { class: "row" },
        el(
          "p",
          { class: "grow" },
          el("strong", {}, title),
          ` · ${players.join(", ")}`,
          el("small", {}, `${date} · ${result}`),
        ),
        !finished && el("a", { class: "button primary", href: `#/match/${id}` }, "Resume"),
        el("a", { class: "button", href: `#/review/${id}` }, "Review"),
      ),
    ),
  );
  return el("div", { class: "stack" }, ...rows);
}

export async function history() {
  /** @type {Listing} */
  const { matches, warnings } = await request("matches");
  return el(
    "div",
    { class: "stack" },
    el("h1", {}, "History"),
    ...warnings.map((warning) => el("p", { class: "bad" }, warning)),
    matches.length > 0 ? matchList(matches) : el("p", {}, "No match is saved yet."),
  );
}

/** @param {string} id */
export async function review(id) {
  /** @type {{ title: string, lines: string[] }[]} */
  const sections = await request(`matches/${id}/review`);
  const cards = sections.map(({ title, lines }) => {
    // A table's first line starts with its empty corner, and wrapping would break its columns.
    const isTable = lines[0]?.startsWith(" ");
    return card(
      title,
      isTable
        ? el("pre", { tabindex: "0" }, lines.join("\n"))
        : el("div", { class: "log" }, ...lines.map((line) => el("p", {}, line))),
    );
  });
  const heading = el(
    "div",
    { class: "row" },
    el("h1", { class: "grow" }, "Review"),
    el("a", { class: "button", href: `#/match/${id}` }, "To the table"),
  );
  return el("div", { class: "stack" }, heading, ...cards);
}

/**
 * @param {string} measure
 * @param {TrendPoint[]} trend
 */
function skillChart(measure, trend) {
  return (
    trend.length > 1 &&
    chart(
      `${measure} by match, from 0 to 100%`,
      trend.map((point, place) => [place, point.skill]),
      0,
      1,
    )
  );
}

/** @param {TrendPoint[]} trend */
function luckChart(trend) {
  let sum = 0;
  const running = [0, ...trend.flatMap(({ luck }) => (luck === undefined ? [] : [(sum += luck)]))];
  const reach = Math.ceil(Math.max(1, ...running.map(Math.abs)));
  return (
    running.length > 2 &&
    chart(`Luck added up, from −${reach} to +${reach} pots`, [...running.entries()], -reach, reach)
  );
}

export async function stats() {
  /** @type {PlayerStats[]} */
  const players = await request("stats");
  /** @param {string[]} lines */
  const figures = (lines) => el("div", {}, ...lines.map((line) => el("p", {}, line)));
  const cards = players.flatMap(({ name, figures: { box, quackey }, words }) => [
    box.rounds > 0 &&
      card(`${name} at Shut the Box`, figures(words.box), skillChart("Accuracy", box.trend), luckChart(box.trend)),
    quackey.plays > 0 && card(`${name} at Quackey`, figures(words.quackey), skillChart("Share of par", quackey.trend)),
  ]);
  const content = cards.some(Boolean)
    ? el("div", { class: "cards" }, ...cards)
    : el("p", {}, "Finish a round, and your figures will be here.");
  return el("div", { class: "stack" }, el("h1", {}, "Statistics"), content);
}
