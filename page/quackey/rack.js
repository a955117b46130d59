// The letter dice, and the word that is being made from them.

/** @import { Child } from "../core/render.js" */
import { notePick, picker } from "../core/press.js";
import { classes, el } from "../core/render.js";

/**
 * @typedef {object} Rack
 * @property {string} letters
 * @property {Record<string, string | undefined>} spellings The dice that each letter with an accent takes.
 * @property {string} text What is in the entry box.
 * @property {(number | undefined)[]} tapped For each letter of that, the die that was tapped for it.
 * @property {() => void} [onEdit]
 */

const MOST_IN_A_ROW = 7;
const MOST_IN_TWO_ROWS = 16;
export const ENTRY_BOX = ".entry";

/** @type {(onEdit?: () => void) => Rack} */
export function newRack(onEdit) {
  return { letters: "", spellings: {}, text: "", tapped: [], onEdit };
}

/** @type {(rack: Rack, letters: string, spellings?: Rack["spellings"]) => void} */
export function layOut(rack, letters, spellings = {}) {
  if (letters !== rack.letters) rack.tapped = [];
  rack.letters = letters;
  rack.spellings = spellings;
}

/** @param {Rack} rack */
export function clearEntry(rack) {
  rack.text = "";
  rack.tapped = [];
}

/** @param {KeyboardEvent} event An accent's key is "Dead" until its letter follows. */
export function isForEntry({ key }) {
  return (key.length === 1 && key !== " ") || key === "Backspace" || key === "Dead";
}

/** @type {(rack: Rack, text: string) => void} */
function edit(rack, text) {
  rack.text = text;
  rack.tapped = rack.tapped.slice(0, text.length);
  notePick();
  rack.onEdit?.();
}

/** @type {(rack: Rack, place: number) => void} */
function tap(rack, place) {
  rack.tapped[rack.text.length] = place;
  edit(rack, rack.text + rack.letters[place]);
}

/** @param {Rack} rack A tapped die is the one that is used. A typed letter takes the first free one of its kind. */
function usedDice({ letters, spellings, text, tapped }) {
  const word = [...text.toLowerCase()];
  const wasTapped = word.map((letter, at) => letters[tapped[at] ?? -1] === letter);
  const used = new Set(tapped.filter((_, at) => wasTapped[at]));

  const typed = word.filter((_, at) => !wasTapped[at]);
  for (const letter of typed.flatMap((key) => [...(spellings[key] ?? key)])) {
    used.add([...letters].findIndex((other, place) => other === letter && !used.has(place)));
  }
  return used;
}

/** @type {(rack: Rack, label: string) => Child} */
export function entryBox(rack, label) {
  return el("input", {
    class: "entry",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    maxlength: 200,
    value: rack.text,
    oninput: ({ target }) => edit(rack, target.value),
  });
}

/** @type {(rack: Rack, isEnabled: boolean) => Child} */
export function deleteButton(rack, isEnabled) {
  return picker("⌫", isEnabled && (() => edit(rack, rack.text.slice(0, -1))), { "aria-label": "Delete a letter" });
}

/** @type {(rack: Rack, isEnabled: boolean) => Child} */
export function tray(rack, isEnabled) {
  const { letters } = rack;
  const used = usedDice(rack);
  const dice = [...letters].map((letter, place) => {
    const look = { key: `${letters} ${place}`, class: classes({ letter: true, used: used.has(place) }) };
    return picker(letter, isEnabled && !used.has(place) && (() => tap(rack, place)), look);
  });

  let rows = letters.length > MOST_IN_A_ROW ? 2 : 1;
  if (letters.length > MOST_IN_TWO_ROWS) rows = Math.ceil(letters.length / 12);
  const style = {
    "--across": Math.min(letters.length, MOST_IN_TWO_ROWS),
    "--across-narrow": Math.max(5, Math.ceil(letters.length / rows)),
  };
  return letters !== "" && el("div", { class: "tray", role: "group", "aria-label": "Letters", style }, dice);
}
