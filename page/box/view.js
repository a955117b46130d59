// Draws a match of Shut the Box: the box, its buttons, and the panel beside it.

/** @import { Child } from "../core/render.js" */
/** @import { Game } from "../match/screen.js" */
/** @import { Seat } from "../match/seat.js" */
/** @import { Box } from "./state.js" */
import { showDialog } from "../core/dialog.js";
import { folded } from "../core/fold.js";
import { card, feed, part, scoreTable, sectionCard } from "../core/parts.js";
import { button, linkButton, picker } from "../core/press.js";
import { classes, el } from "../core/render.js";
import { headline, menuItem, panel, undoButton, waysOn } from "../match/controls.js";
import { badges, endingCard } from "../match/standing.js";
import { cardAddress } from "./card.js";
import { changePlayers } from "./players.js";
import { scene } from "./scene.js";
import { changeAnte, keepUp, mainOffer, mayHint, newBox, oneDieAction, takeKey, toggleAid } from "./state.js";

/** @type {(seat: Seat) => Game} */
export function openBox(seat) {
  const box = newBox(seat);
  return {
    view: () => view(box),
    menuItems: () => menuItems(box),
    keepUp: (cues) => keepUp(box, cues),
    onKey: (event) => takeKey(box, event),
  };
}

/** @param {Box} box */
function view(box) {
  const { ending } = box.seat.screen;
  const hasResult = box.board.is_round_over || box.seat.question.kind === "over";
  const look = {
    class: classes({ "stage at-box": true, "has-result": hasResult, "has-aid": aid(box), "has-ending": ending }),
  };
  return el(
    "div",
    look,
    badges(box.board.scores),
    scene(box),
    headline(box.seat, prompt(box)),
    controls(box),
    panel("Scores and moves", cards(box)),
  );
}

/** @param {Box} box */
function menuItems(box) {
  const { host } = box.seat.screen;
  const showScores = () => showDialog("Scores and moves", () => [scoresCard(box), history(box)]);
  return [
    menuItem("Scores and moves", showScores),
    box.board.lineup && menuItem("Join or leave", () => changePlayers(box)),
    host && linkButton("Strategy card", cardAddress(host.same_dice), { class: "button" }),
  ];
}

/** @param {Box} box */
function prompt({ board, entry: { question, picked } }) {
  return question.kind === "faces" ? board.face_prompts[picked.length] : board.headline;
}

/** @param {Box} box */
function controls(box) {
  const { label, action } = mainOffer(box);
  return el(
    "div",
    { class: "controls" },
    button(label, action, { class: "primary" }),
    picker("Hint", mayHint(box) && (() => toggleAid(box, "hint")), { "aria-pressed": box.aid === "hint" }),
    picker("Cheat", box.board.ways && (() => toggleAid(box, "ways")), { "aria-pressed": box.aid === "ways" }),
    box.board.has_real_dice ? undoButton(box.seat, { class: "undo" }) : button("One die", oneDieAction(box)),
    el("p", { class: "keys" }, keyHints(box)),
  );
}

/** @param {Box} box */
function keyHints({ board, entry: { question } }) {
  const aids = "H hint · C cheat";
  if (question.kind === "faces") return `1–6 each die's face · Enter confirms · Backspace corrects · ${aids}`;
  if (question.kind === "tiles") {
    const teens = board.tiles.includes(10) ? " (10 is 1 then 0; Space parts two numbers)" : "";
    return `Type the tiles${teens} · Enter shuts · ${aids}`;
  }
  if (question.kind === "roll") return `Enter rolls${question.dice.length > 1 ? " · 1 rolls one die" : ""} · ${aids}`;
  return question.kind === "wait" ? "" : "Enter goes on";
}

/** @param {Box} box */
function aid({ aid, board }) {
  return aid && board[aid];
}

/** @param {Box} box */
function cards(box) {
  const { ending, host } = box.seat.screen;
  const help = aid(box);
  return [
    help && sectionCard(help),
    ending && endingCard(ending, !host),
    // A lone player's score is on the felt already.
    host?.is_solo ? [resultCard(box), scoresCard(box)] : [scoresCard(box), resultCard(box)],
    history(box),
  ];
}

/** @param {Box} box */
function scoresCard({ board: { scores, waiting } }) {
  return scoreSection(scores.title, scoreTable(scores), waiting && el("p", {}, waiting));
}

/** @type {(title: string, ...children: Child[]) => Child} */
function scoreSection(title, ...children) {
  return el("section", { class: "card scores" }, el("h2", {}, title), children);
}

/** @param {Box} box */
function resultCard(box) {
  const { result, is_round_over } = box.board;
  if (!result) return null;

  const paragraphs = (/** @type {string[]} */ lines) => lines.map((line) => el("p", {}, line));
  const more = result.more.length > 0 && folded("Luck and skill", result.title, () => paragraphs(result.more));
  return card(result.title, paragraphs(result.lines), more, is_round_over && betweenRounds(box));
}

/** @param {Box} box */
function history({ board: { earlier, moves } }) {
  return [
    earlier && scoreSection(earlier.title, earlier.parts.map(part)),
    moves.length > 0 && card("Moves", feed(moves)),
  ];
}

/** @param {Box} box */
function betweenRounds(box) {
  const { seat, board } = box;
  const mayChangeAnte = seat.screen.host && board.ante !== null && seat.screen.asked.question.kind === "again";
  return el(
    "div",
    { class: "row" },
    waysOn(seat),
    board.lineup && button("Join or leave…", () => changePlayers(box), { class: "small" }),
    mayChangeAnte && button("Change the ante…", () => changeAnte(box), { class: "small" }),
  );
}
