// Draws the box: its tiles, its felt and the dice.

/** @import { Box } from "./state.js" */
import { recall } from "../core/memory.js";
import { picker } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { die } from "./dice.js";
import { pick } from "./state.js";

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_IN_A_NARROW_ROW = 6;
const SHUT = "The box is shut!";

/** @param {Box} box */
export function scene(box) {
  const pad = box.board.has_real_dice && facePad(box);
  return el("div", { class: "box", "data-dice": recall("dice-colour") }, tiles(box), pad, felt(box));
}

/** @param {Box} box */
function tiles(box) {
  const { board, entry } = box;
  const isChoosing = entry.question.kind === "tiles";
  const buttons = board.tiles.map((tile) => {
    const isOpen = board.open.includes(tile);
    const toggle = () => pick(box, (entry) => entry.toggleTile(tile));
    return picker(tile, isOpen && isChoosing && toggle, {
      class: classes({ tile: true, shut: !isOpen }),
      "aria-label": `Tile ${tile}${isOpen ? "" : ", shut"}`,
      "aria-pressed": isChoosing && entry.picked.includes(tile),
    });
  });

  const count = buttons.length;
  const style = { "--across": count, "--across-narrow": count > MOST_IN_A_NARROW_ROW ? Math.ceil(count / 2) : count };
  return el("div", { class: "tiles", role: "group", "aria-label": "Tiles", style }, buttons);
}

/** @param {Box} box */
function facePad(box) {
  const buttons = FACES.map((face) => {
    const add = () => pick(box, (entry) => entry.addFace(face));
    return picker(die(face), box.entry.question.kind === "faces" && add, { "aria-label": `Face ${face}` });
  });
  return el("div", { class: "faces", role: "group", "aria-label": "What a die shows" }, buttons);
}

/** @param {Box} box */
function felt(box) {
  const { question, sum } = box.entry;
  const progress = el("p", { class: "sum" }, question.kind === "tiles" && `${sum} of ${question.total}`);
  return el("div", { class: "felt" }, dice(box), progress, confetti(box));
}

/** @param {Box} box */
function dice({ board, entry: { question, picked }, throws, isRolling }) {
  const look = { class: classes({ dice: true, rolling: isRolling, spent: question.kind === "roll" }), role: "img" };
  if (board.open.length === 0) return el("div", { ...look, "aria-label": SHUT }, el("strong", {}, SHUT));

  let faces = board.dice;
  if (question.kind === "faces") faces = Array.from({ length: Math.max(...question.dice) }, (_, at) => picked[at] ?? 0);

  const seen = faces.filter(Boolean).join(" and ");
  const pictures = faces.map((face, place) => die(face, { key: `${throws} ${place}` }));
  return el("div", { ...look, "aria-label": seen ? `The dice show ${seen}` : "No dice yet" }, pictures);
}

/** @param {Box} box */
function confetti(box) {
  return [...box.confetti].map((piece) => {
    const { number, across, delay } = piece;
    const style = {
      left: `${100 * across}%`,
      background: `hsl(${47 * number} 90% 62%)`,
      "animation-delay": `${delay}s`,
    };
    return el("i", { key: number, class: "confetti", style, onanimationend: () => box.confetti.delete(piece) });
  });
}
