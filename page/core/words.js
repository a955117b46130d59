// The words in the app's wording, each of which gives its meaning at a tap.

/** @import { Mention, WordTable } from "../types" */
import { currentPlace } from "./address.js";
import { ask } from "./api.js";
import { showDialog } from "./dialog.js";
import { folded } from "./fold.js";
import { button } from "./press.js";
import { el, redraw } from "./render.js";
import { messageOf } from "./problems.js";

/** A longer table stays folded, so that nobody must scroll or tab through it. */
const MOST_UNFOLDED = 90;

/** @type {(word: string, offer?: { note: string, answers: string[] }) => Promise<string>} */
export function showMeaning(word, offer) {
  const state = { meaning: "Looking it up…" };
  void ask({ ask: "define", word, id: currentPlace().id })
    .catch(messageOf)
    .then((meaning) => (state.meaning = meaning ?? "It has no definition here."))
    .then(redraw);

  const note = offer && el("p", { class: "muted" }, offer.note);
  return showDialog(word, () => [el("p", { class: "meaning", role: "status" }, state.meaning), note], offer?.answers);
}

/** @param {Mention[]} words */
export function chips(words) {
  if (words.length === 0) return el("span", { class: "muted" }, "none");
  return el("div", { class: "chips" }, words.map(chip));
}

/** @param {WordTable} table */
export function wordTable(table) {
  const words = table.rows.flatMap((row) => row.cells.flat());
  if (words.length <= MOST_UNFOLDED) return wholeTable(table);

  const name = words.map(({ word }) => word).join();
  return folded(`Show the ${words.length} words`, name, () => wholeTable(table));
}

/** @param {WordTable} table */
function wholeTable({ headings, rows }) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const body = rows.map(({ label, cells }) => {
    const words = cells.map((cell) => el("td", {}, chips(cell)));
    return el("tr", {}, el("th", { scope: "row" }, label), words);
  });

  const top = head.length > 0 && el("thead", {}, el("tr", {}, head));
  return el("table", { class: "word-table" }, top, el("tbody", {}, body));
}

/** @param {Mention} mention */
function chip({ word, is_starred, note }) {
  const label = [word, is_starred && "★", note && el("span", { class: "muted" }, ` ${note}`)];
  return button(label, () => showMeaning(word), { class: is_starred ? "starred" : "" });
}
