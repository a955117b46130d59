// Words of Quackey, each of which gives its meaning at a tap.

/** @import { Mention, WordTable } from "./types" */
import { currentPlace } from "./address.js";
import { ask } from "./api.js";
import { showDialog } from "./dialog.js";
import { el, messageOf, say } from "./dom.js";
import { button } from "./press.js";

/** A longer table stays folded, so that nobody must scroll or tab through it. */
const MOST_UNFOLDED = 90;

/**
 * A paragraph that fills with the meaning when it comes.
 * @param {string} word
 */
export function meaning(word) {
  const text = el("p", { class: "meaning", role: "status" }, "Looking it up…");
  ask({ ask: "define", word, id: currentPlace().id })
    .then((definition) => say(text, definition ?? "It has no definition here."))
    .catch((error) => say(text, messageOf(error)));
  return text;
}

/** @param {Mention[]} words */
export function chips(words) {
  return words.length === 0
    ? el("span", { class: "muted" }, "none")
    : el("div", { class: "chips" }, ...words.map(chip));
}

/** @param {WordTable} table */
export function wordTable({ headings, rows }) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = () =>
    rows.map(({ label, cells }) =>
      el("tr", {}, el("th", { scope: "row" }, label), ...cells.map((cell) => el("td", {}, chips(cell)))),
    );
  const table = () =>
    el("table", { class: "word-table" }, headings.length > 0 && el("thead", {}, head), el("tbody", {}, ...body()));

  const count = rows.flatMap((row) => row.cells.flat()).length;
  if (count <= MOST_UNFOLDED) return table();
  const folded = el("details", {}, el("summary", {}, `Show the ${count} words`));
  folded.addEventListener("toggle", () => folded.append(table()), { once: true });
  return folded;
}

/** @param {Mention} mention */
function chip({ word, is_starred, note }) {
  const element = button(word, () => showDialog(word, [meaning(word)]), { class: is_starred ? "starred" : "" });
  if (is_starred) element.append("★");
  if (note) element.append(el("span", { class: "muted" }, ` ${note}`));
  return element;
}
