// Draws the box: its tiles, its felt and the dice.

/** @import { BoxEntry } from "./box-entry.js" */
/** @import { BoxScreen, Cue } from "./types" */
import { die } from "./dice.js";
import { el, say, show, wantsStillness } from "./dom.js";
import { recall } from "./memory.js";
import { enable, picker } from "./press.js";

const CONFETTI = 60;

/**
 * @param {number[]} numbers Every tile of the box.
 * @param {{ onTile: (tile: number) => void, onFace: (face: number) => void }} handlers
 */
export function boxScene(numbers, { onTile, onFace }) {
  const tiles = numbers.map((tile) => picker(tile, () => onTile(tile), { class: "tile" }));
  const rack = el("div", { class: "tiles", role: "group", "aria-label": "Tiles" }, ...tiles);
  rack.style.setProperty("--across", String(numbers.length));
  rack.style.setProperty(
    "--across-narrow",
    String(numbers.length > 6 ? Math.ceil(numbers.length / 2) : numbers.length),
  );

  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    picker(die(face), () => onFace(face), { "aria-label": `Face ${face}` }),
  );
  const pad = el("div", { class: "faces", role: "group", "aria-label": "What a die shows" }, ...faces);
  const dice = el("div", { class: "dice", role: "img" });
  const sum = el("p", { class: "sum" });
  const felt = el("div", { class: "felt" }, dice, sum);
  const colour = recall("dice-colour") ?? "";
  const element = el("div", { class: "box", "data-dice": colour }, rack, pad, felt);

  /**
   * @param {BoxScreen} board
   * @param {BoxEntry} entry
   */
  function drawTiles({ open }, entry) {
    const isChoosing = entry.step.kind === "tiles";
    tiles.forEach((tile, place) => {
      const number = numbers[place];
      const isOpen = open.includes(number);
      tile.classList.toggle("shut", !isOpen);
      tile.setAttribute("aria-label", `Tile ${number}${isOpen ? "" : ", shut"}`);
      tile.setAttribute("aria-pressed", String(isChoosing && entry.picked.includes(number)));
      enable(tile, isOpen && isChoosing);
    });
  }

  /**
   * @param {BoxScreen} board
   * @param {BoxEntry} entry
   * @param {Cue[]} cues
   */
  function drawFelt(board, { step, picked, sum: total }, cues) {
    const blanks = step.kind === "faces" ? Array(Math.max(...step.dice) - picked.length).fill(0) : [];
    const shown = step.kind === "faces" ? [...picked, ...blanks] : board.dice;
    const isShut = board.open.length === 0;
    show(dice, [shown, isShut, board.moves.length], () =>
      isShut ? [el("strong", {}, "The box is shut!")] : shown.map(die),
    );

    const seen = shown.filter(Boolean).join(" and ");
    dice.setAttribute("aria-label", isShut ? "The box is shut!" : seen ? `The dice show ${seen}` : "No dice yet");
    if (cues.length > 0) dice.classList.toggle("rolling", cues.includes("roll") && !board.has_real_dice);
    dice.classList.toggle("spent", step.kind === "roll");
    say(sum, step.kind === "tiles" ? `${total} of ${step.total}` : "");
    if (cues.includes("win")) celebrate(felt);
  }

  return {
    element,
    /**
     * @param {BoxScreen} board
     * @param {BoxEntry} entry
     * @param {Cue[]} cues
     */
    draw(board, entry, cues) {
      pad.hidden = !board.has_real_dice;
      for (const face of faces) enable(face, entry.step.kind === "faces");
      drawTiles(board, entry);
      drawFelt(board, entry, cues);
    },
  };
}

/** @param {HTMLElement} felt */
function celebrate(felt) {
  if (wantsStillness()) return;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const confetti = el("i", { class: "confetti" });
    confetti.style.left = `${100 * Math.random()}%`;
    confetti.style.background = `hsl(${47 * piece} 90% 62%)`;
    confetti.style.animationDelay = `${Math.random()}s`;
    confetti.addEventListener("animationend", () => confetti.remove());
    felt.append(confetti);
  }
}
