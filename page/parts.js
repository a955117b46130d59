// Lays out the app's wording.

/** @import { Child } from "./dom.js" */
/** @import { Failure, Scoreboard, Section, Table } from "./types" */
import { el, sentence } from "./dom.js";
import { wordTable } from "./words.js";

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return el("section", { class: "card" }, el("h2", {}, title), ...children);
}

/** @param {Section} section */
export function sectionCard({ title, parts }) {
  return card(title, ...parts.map(part));
}

/**
 * For a section under another heading, as in a dialog.
 * @param {Section} section
 */
export function subsection({ title, parts }) {
  return el("section", { class: "subsection" }, el("h3", {}, title), ...parts.map(part));
}

/** @param {Scoreboard} scores */
export function scoreboard(scores) {
  return card(scores.title, table(scores.table, scores.marked), el("small", {}, scores.note));
}

/** @param {string[]} messages */
export function warnings(messages) {
  return messages.map((message) => el("p", { class: "warning" }, sentence(message)));
}

/** @param {Failure} failure */
export function explanation({ message, excerpt }) {
  const line = excerpt && el("code", {}, excerpt.before, el("mark", {}, excerpt.marked), excerpt.after);
  return [sentence(message), line];
}

/** @param {Section["parts"][number]} one */
function part(one) {
  if ("sentence" in one) return el("p", {}, one.sentence);
  return "words" in one ? wordTable(one.words) : table(one.table);
}

/**
 * @param {Table} table
 * @param {boolean[]} [marked]
 */
function table({ headings, alignment, rows }, marked = []) {
  const head = headings.map((heading, column) => el("th", { scope: "col", class: alignment[column] }, heading));
  /** @type {(text: string, column: number) => HTMLElement} */
  const cell = (text, column) =>
    column === 0 ? el("th", { scope: "row" }, ...breakable(text)) : el("td", { class: alignment[column] }, text);
  const body = rows.map((cells, row) => el("tr", { class: marked[row] ? "marked" : "" }, ...cells.map(cell)));
  return el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...body));
}

/**
 * On a phone, a bot's name breaks after its colon and not inside its level.
 * @param {string} name
 */
function breakable(name) {
  return name.split(/(?<=:)/).flatMap((piece) => [piece, el("wbr")]);
}
