// Study of missed words: the letters, the answer, and its meaning.

/** @import { Opener } from "../core/frame.js" */
/** @import { KnownPlayer, Studied, StudyScreen } from "../types" */
/** @import { Rack } from "./rack.js" */
import { ask, once } from "../core/api.js";
import { card, problemLine, warnings } from "../core/parts.js";
import { button, ignorePresses, isOnControl, picker, press } from "../core/press.js";
import { el, focusOn } from "../core/render.js";
import { attempt } from "../core/problems.js";
import { soundButton } from "../core/sound.js";
import { playerName } from "../players/choosing.js";
import { whoScreen } from "../players/question.js";
import {
  ENTRY_BOX,
  clearEntry,
  deleteButton,
  edit,
  entryBox,
  isForEntry,
  layOut,
  newRack,
  shuffleButton,
  tray,
} from "./rack.js";

/** A double tap on Enter must not give up the next word unseen. */
const TIME_TO_NOTICE_MS = 600;

/** @typedef {{ player?: KnownPlayer, screen: StudyScreen, rack: Rack, showsClue: boolean, showsMiss: boolean, isSending: boolean, problem: string, signal: AbortSignal }} State */

/** @type {Opener} */
export async function openStudy({ signal }) {
  const roster = await ask({ ask: "players" }, signal);
  if (roster.must_ask) return whoScreen(roster, signal);
  const screen = await ask({ ask: "study", request: { began: null, answer: null } }, signal);

  const player = roster.players.find(({ name }) => name === roster.chosen);
  const state = {
    player,
    screen,
    rack: newRack(),
    showsClue: false,
    showsMiss: false,
    isSending: false,
    problem: "",
    signal,
  };
  layOut(state.rack, screen.question?.letters ?? "", screen.spellings);
  return { view: () => view(state), onKey: (event) => takeKey(state, event) };
}

/** @param {State} state */
async function sendAnswer(state) {
  const { rack, signal } = state;
  const { question, began } = state.screen;
  if (!question || state.isSending || isPartial(state)) return;

  state.isSending = true;
  await attempt(state, async () => {
    const answer = { letters: question.letters, language: question.language, typed: rack.text, once: once() };
    state.screen = await ask({ ask: "study", request: { began, answer } }, signal);
    clearEntry(rack);
    state.showsClue = false;
    const { studied } = state.screen;
    state.showsMiss = studied?.correct === false;
    layOut(rack, (state.showsMiss ? studied?.word : state.screen.question?.letters) ?? "", state.screen.spellings);
    ignorePresses(TIME_TO_NOTICE_MS);
  });
  state.isSending = false;
}

/** @param {State} state A word that is only begun must not count as a miss. An accent may stand for two letters. */
function isPartial({ rack, screen }) {
  const { length } = [...rack.text.trim().normalize().toLowerCase()]
    .map((letter) => rack.spellings[letter] ?? letter)
    .join("");
  return length > 0 && length < (screen.question?.letters.length ?? 0);
}

/** @param {State} state */
function goOn(state) {
  state.showsMiss = false;
  layOut(state.rack, state.screen.question?.letters ?? "", state.screen.spellings);
  ignorePresses(TIME_TO_NOTICE_MS);
}

/** @param {Rack} rack */
function shuffle(rack) {
  const drawn = [...rack.letters].map((letter) => ({ letter, lot: Math.random() }));
  drawn.sort((one, other) => one.lot - other.lot);
  layOut(rack, drawn.map(({ letter }) => letter).join(""), rack.spellings);
}

/** @type {(state: State, event: KeyboardEvent) => unknown} */
function takeKey(state, event) {
  if (state.showsMiss) return event.key === "Enter" && !isOnControl(event) && press(() => goOn(state));
  if (event.key === "Escape") return edit(state.rack, "");
  if (isForEntry(event)) return focusOn(ENTRY_BOX);

  if (event.key === " " && !isOnControl(event)) {
    event.preventDefault();
    return shuffle(state.rack);
  }

  const hasText = state.rack.text !== "";
  if (event.key !== "Enter" || (!hasText && isOnControl(event))) return;
  event.preventDefault();
  return hasText ? sendAnswer(state) : press(() => sendAnswer(state));
}

/** @param {State} state */
function view(state) {
  const { question, studied, prompt } = state.screen;
  const { showsMiss } = state;
  return el(
    "div",
    { class: "stack narrow study" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, "Study"), state.player && playerName(state.player)),
    warnings(state.screen.warnings),
    showsMiss ? tray(state.rack, false) : [el("p", {}, prompt), question && entry(state)],
    problemLine(state.problem),
    el("div", { role: "status" }, studied && (showsMiss || studied.correct) && lastWord(studied)),
    showsMiss && button(question ? "Next word" : "Done", () => goOn(state), { class: "primary" }),
    question && el("div", { class: "row centred" }, soundButton({ class: "small" })),
  );
}

/** @param {State} state */
function entry(state) {
  const { rack } = state;
  const send = () => sendAnswer(state);
  const go =
    rack.text.trim() === ""
      ? button("Show the word", send)
      : button("Enter", !isPartial(state) && send, { class: "primary" });
  const buttons = el(
    "div",
    { class: "buttons" },
    shuffleButton(() => shuffle(rack)),
    deleteButton(rack, true),
    go,
  );
  const askForClue = picker("First letter", () => (state.showsClue = true), { class: "small" });
  const clue = el(
    "div",
    { class: "row centred clue", role: "status" },
    state.showsClue ? state.screen.question?.clue : askForClue,
  );
  const keys = el("p", { class: "keys" }, "Type the word · Enter answers, or shows it · Space shuffles");
  return el("div", { class: "stack" }, entryBox(rack, "Your word"), tray(rack, true), buttons, clue, keys);
}

/** @param {Studied} studied */
function lastWord({ correct, message, word, definition }) {
  const meaning = el("p", {}, el("strong", {}, word), `: ${definition ?? "it has no definition here"}`);
  return card(correct ? "The last word" : "The word", el("p", { class: correct ? "good" : "bad" }, message), meaning);
}
