// The letter dice, and the word that is being made from them.

import { el, show } from "./dom.js";
import { enable, notePick, picker } from "./press.js";

/** @typedef {Record<string, string | undefined>} Spellings The dice that each letter with an accent takes. */

const MOST_IN_A_ROW = 7;
const MOST_IN_TWO_ROWS = 16;

/**
 * Whether a key belongs in the entry box. An accent's key is "Dead" until its letter follows.
 * @param {KeyboardEvent} event
 */
export function isForEntry({ key }) {
  return (key.length === 1 && key !== " ") || key === "Backspace" || key === "Dead";
}

/** @param {() => void} onEdit */
export function rackAndEntry(onEdit) {
  let letters = "";
  let isEnabled = false;
  /** @type {Spellings} */
  let spellings = {};
  /** @type {(number | undefined)[]} For each letter of the word, the die that was tapped for it. */
  let tapped = [];

  const tray = el("div", { class: "tray", role: "group", "aria-label": "Letters" });
  const input = el("input", {
    class: "entry",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    maxlength: "200",
  });
  input.addEventListener("input", edited);

  function edited() {
    tapped = tapped.slice(0, input.value.length);
    notePick();
    dimUsed();
    onEdit();
  }

  /** @param {number} place */
  function tap(place) {
    tapped[input.value.length] = place;
    input.value += letters[place];
    edited();
  }

  /** A tapped die is the one that is used. A typed letter takes the first of its kind that is free. */
  function dimUsed() {
    const word = [...input.value.toLowerCase()];
    const wasTapped = word.map((letter, at) => letters[tapped[at] ?? -1] === letter);
    const used = new Set(tapped.filter((_, at) => wasTapped[at]));
    const typed = word.filter((_, at) => !wasTapped[at]);
    for (const letter of typed.flatMap((key) => [...(spellings[key] ?? key)])) {
      used.add([...letters].findIndex((other, place) => other === letter && !used.has(place)));
    }

    tray.querySelectorAll("button").forEach((die, place) => {
      die.classList.toggle("used", used.has(place));
      enable(die, isEnabled && !used.has(place));
    });
  }

  return {
    tray,
    input,
    /**
     * @param {string} lying
     * @param {boolean} mayPlay
     * @param {Spellings} [spelt]
     */
    draw(lying, mayPlay, spelt = {}) {
      spellings = spelt;
      if (lying !== letters) tapped = [];
      letters = lying;
      isEnabled = mayPlay;

      let rows = letters.length > MOST_IN_A_ROW ? 2 : 1;
      if (letters.length > MOST_IN_TWO_ROWS) rows = Math.ceil(letters.length / 12);
      tray.style.setProperty("--across", String(letters.length > MOST_IN_TWO_ROWS ? MOST_IN_TWO_ROWS : letters.length));
      tray.style.setProperty("--across-narrow", String(Math.max(5, Math.ceil(letters.length / rows))));
      tray.hidden = letters === "";
      show(tray, letters, () =>
        [...letters].map((letter, place) => picker(letter, () => tap(place), { class: "letter" })),
      );
      dimUsed();
    },
    deleteLast() {
      input.value = input.value.slice(0, -1);
      edited();
    },
    clear() {
      input.value = "";
      tapped = [];
      dimUsed();
    },
  };
}
