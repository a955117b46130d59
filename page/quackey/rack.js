// The letter dice, and the word that is being made from them.

/** @import { Deed } from "../core/press.js" */
/** @import { Child } from "../core/render.js" */
import { icon } from "../core/icons.js";
import { notePick, picker } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { play } from "../core/sound.js";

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
export function edit(rack, text) {
  rack.text = text;
  rack.tapped = rack.tapped.slice(0, text.length);
  notePick();
  rack.onEdit?.();
}

/** @type {(rack: Rack, place: number) => void} */
function tap(rack, place) {
  rack.tapped[rack.text.length] = place;
  edit(rack, rack.text + rack.letters[place]);
  play("tap");
}

/** @type {(rack: Rack, at: number) => void} Takes one letter out of the word, and so gives its die back. */
function giveBack(rack, at) {
  rack.tapped.splice(at, 1);
  edit(rack, [...rack.text].toSpliced(at, 1).join(""));
  play("tap");
}

/** @param {Rack} rack A tapped die is the one that is used. A typed letter takes the first free one of its kind. */
function usedDice({ letters, spellings, text, tapped }) {
  const word = [...text.toLowerCase()];
  const wasTapped = word.map((letter, at) => letters[tapped[at] ?? -1] === letter);
  /** @type {Map<number | undefined, number>} By die, the place in the word of the letter that has it. */
  const used = new Map();
  word.forEach((_, at) => wasTapped[at] && used.set(tapped[at], at));

  for (const [at, key] of word.entries()) {
    for (const letter of wasTapped[at] ? "" : (spellings[key] ?? key)) {
      used.set(
        [...letters].findIndex((other, place) => other === letter && !used.has(place)),
        at,
      );
    }
  }
  return used;
}

/** @type {(rack: Rack, label: string) => Child} */
export function entryBox(rack, label) {
  const input = el("input", {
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
  const clear = picker(icon("clear"), () => edit(rack, ""), { class: "round quiet", "aria-label": "Clear the word" });
  return el("div", { class: "entry-line" }, input, rack.text !== "" && clear);
}

/** @type {(rack: Rack, isEnabled: boolean) => Child} */
export function deleteButton(rack, isEnabled) {
  return picker(icon("erase"), isEnabled && (() => edit(rack, rack.text.slice(0, -1))), {
    "aria-label": "Delete a letter",
  });
}

/** @type {(action: Deed) => Child} */
export function shuffleButton(action) {
  return picker([icon("shuffle"), el("span", { class: "if-room" }, "Shuffle")], action, { "aria-label": "Shuffle" });
}

/** @type {(rack: Rack, isEnabled: boolean) => Child} */
export function tray(rack, isEnabled) {
  const { letters } = rack;
  const used = usedDice(rack);
  const dice = [...letters].map((letter, place) => {
    const at = used.get(place);
    const look = {
      key: `${letters} ${place}`,
      class: classes({ letter: true, used: at !== undefined }),
      "aria-pressed": at !== undefined,
      style: { "--place": place },
    };
    return picker(letter, isEnabled && (() => (at === undefined ? tap(rack, place) : giveBack(rack, at))), look);
  });

  let rows = letters.length > MOST_IN_A_ROW ? 2 : 1;
  if (letters.length > MOST_IN_TWO_ROWS) rows = Math.ceil(letters.length / 12);
  const style = {
    "--across": Math.min(letters.length, MOST_IN_TWO_ROWS),
    "--across-narrow": Math.max(5, Math.ceil(letters.length / rows)),
  };
  return letters !== "" && el("div", { class: "tray", role: "group", "aria-label": "Letters", style }, dice);
}
