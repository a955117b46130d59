// Lays out the app's wording.

/** @import { Badge, Failure, Grid, Scoreboard, Section } from "../types" */
/** @import { Child, Sketch } from "./render.js" */
import { showDialog } from "./dialog.js";
import { el } from "./render.js";
import { sentence } from "./text.js";
import { wordTable } from "./words.js";

/** @type {(title: string, ...children: Child[]) => Sketch} */
export function card(title, ...children) {
  return el("section", { class: "card" }, el("h2", {}, title), children);
}

/** @param {Section} section */
export function sectionCard({ title, parts }) {
  return card(title, parts.map(part));
}

/** @type {(title: string, help: Section[]) => Promise<string>} */
export function showHelp(title, help) {
  return showDialog(title, () =>
    help.map((one) => el("section", { class: "subsection" }, el("h3", {}, one.title), one.parts.map(part))),
  );
}

/** @param {Scoreboard} scores */
export function scoreTable(scores) {
  return [table(scores.table, scores.badges), el("small", {}, scores.note)];
}

/** @param {string[]} lines */
export function feed(lines) {
  const items = lines.map((line) => el("li", {}, line));
  return el("ul", { class: "feed" }, items);
}

/** @param {string[]} messages */
export function warnings(messages) {
  return messages.map((message) => el("p", { class: "warning" }, sentence(message)));
}

/** @param {Child} problem The line is there while it is empty too, so that a screen reader hears what comes. */
export function problemLine(problem) {
  return el("p", { class: "bad", role: "alert" }, problem);
}

/** @param {Failure} failure */
export function explanation({ message, excerpt }) {
  const line = excerpt && el("code", {}, excerpt.before, el("mark", {}, excerpt.marked), excerpt.after);
  return [sentence(message), line];
}

/** @param {Section["parts"][number]} one */
export function part(one) {
  if ("sentence" in one) return el("p", {}, one.sentence);
  return "words" in one ? wordTable(one.words) : table(one.table);
}

/** @type {(grid: Grid, badges?: Badge[]) => Sketch} */
function table({ headings, alignment, rows }, badges = []) {
  const head = headings.map((heading, column) => el("th", { scope: "col", class: alignment[column] }, heading));
  /** @type {(text: string, column: number) => Sketch} */
  const cell = (text, column) =>
    column === 0 ? el("th", { scope: "row" }, text) : el("td", { class: alignment[column] }, text);
  const body = rows.map((cells, row) =>
    el("tr", { "data-colour": badges[row]?.colour, "data-mark": badges[row]?.mark }, cells.map(cell)),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
}
