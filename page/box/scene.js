// Draws the box: its tiles, its felt and the dice.

/** @import { Box } from "./state.js" */
import { recall } from "../core/memory.js";
import { picker } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { tipView } from "../match/controls.js";
import { die } from "./dice.js";
import { pick } from "./state.js";

const FACES = [1, 2, 3, 4, 5, 6];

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
      class: classes({ tile: true, shut: !isOpen, stays: isOpen && board.outcome }),
      "aria-label": `Tile ${tile}${isOpen ? "" : ", shut"}`,
      "aria-pressed": isChoosing && entry.picked.includes(tile),
    });
  });

  const style = { "--half": Math.ceil(buttons.length / 2) };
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
  const { outcome, tip, news, moves } = box.board;
  const total = question.kind === "tiles" && question.total;
  const progress =
    total && el("p", { class: classes({ sum: true, met: sum === total, over: sum > total }) }, `${sum} of ${total}`);
  const plaque =
    outcome &&
    el(
      "p",
      { class: classes({ plaque: true, won: outcome.is_shut }) },
      el("strong", {}, outcome.title),
      el("span", {}, outcome.reckoning),
    );
  return el(
    "div",
    { class: "felt" },
    el("div", { class: "throw" }, dice(box), progress, plaque),
    el("p", { class: "latest", role: "status" }, !outcome && (news ?? moves[0])),
    tipView(box.seat, tip),
  );
}

/** @param {Box} box */
function dice({ board, entry: { question, picked }, throws }) {
  let faces = board.dice;
  if (question.kind === "faces") faces = Array.from({ length: Math.max(...question.dice) }, (_, at) => picked[at] ?? 0);

  const seen = faces.filter(Boolean).join(" and ");
  const pictures = (faces.length > 0 ? faces : [0, 0]).map((face, place) => die(face, { key: `${throws} ${place}` }));
  const look = { dice: true, rolling: throws > 0 && seen, spent: question.kind === "roll" && seen };
  return el(
    "div",
    { class: classes(look), role: "img", "aria-label": seen ? `The dice show ${seen}` : "No dice yet" },
    pictures,
  );
}
