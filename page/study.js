// Study of missed words: the letters, the answer, and its meaning.

/** @import { StudyAnswer } from "./types" */
import { ask, once } from "./api.js";
import { isOnControl, listenForKeys, slot } from "./controls.js";
import { today } from "./daily.js";
import { el, fill, messageOf, say } from "./dom.js";
import { recall } from "./memory.js";
import { card, warnings } from "./parts.js";
import { ignorePresses, picker } from "./press.js";
import { isForEntry, rackAndEntry } from "./rack.js";

/** A double tap on Enter must not give up the next word unseen. */
const TIME_TO_NOTICE_MS = 600;

/** @param {AbortSignal} signal */
export async function studyScreen(signal) {
  const home = await ask({ ask: "home", name: recall("name"), today: today() }, signal);
  const name = home.name ?? "Player 1";
  /** @type {(began: string | null, answer: StudyAnswer | null) => Promise<import("./types").StudyScreen>} */
  const load = (began, answer) => ask({ ask: "study", request: { name, began, answer } }, signal);
  let screen = await load(null, null);
  let isSending = false;

  const rack = rackAndEntry(drawButton);
  rack.input.setAttribute("aria-label", "Your word");
  rack.input.placeholder = "Your word";
  const go = slot({ class: "primary" });
  const remove = picker("⌫", rack.deleteLast, { "aria-label": "Delete a letter" });
  const prompt = el("p");
  const problem = el("p", { class: "bad", role: "alert" });
  const entry = el(
    "div",
    { class: "stack" },
    rack.input,
    rack.tray,
    el("div", { class: "buttons" }, remove, go.element),
    el("p", { class: "keys" }, "Type the word · Enter answers, or shows it"),
  );
  const last = el("div", { role: "status" });

  async function answer() {
    if (!screen.question || isSending) return;
    isSending = true;
    try {
      const { letters, language } = screen.question;
      screen = await load(screen.began, { letters, language, typed: rack.input.value, once: once() });
      say(problem, "");
      rack.clear();
      ignorePresses(TIME_TO_NOTICE_MS);
    } catch (error) {
      say(problem, messageOf(error));
    }
    isSending = false;
    draw();
  }

  function drawButton() {
    go.set({ label: rack.input.value.trim() === "" ? "Show the word" : "Enter", action: answer });
  }

  function draw() {
    const { question, studied } = screen;
    entry.hidden = question === null;
    say(prompt, question ? `${question.message} Use every letter (${question.due} due).` : screen.all_done);
    rack.draw(question?.letters ?? "", true);
    drawButton();

    if (!studied) return;
    const verdict = el("p", { class: studied.correct ? "good" : "bad" }, studied.message);
    const meaning = el(
      "p",
      {},
      el("strong", {}, studied.word),
      `: ${studied.definition ?? "it has no definition here"}`,
    );
    fill(last, card("The last word", verdict, meaning));
  }

  const heading = el("h1", {}, "Study");
  const element = el(
    "div",
    { class: "stack narrow study" },
    heading,
    ...warnings(screen.warnings),
    prompt,
    entry,
    problem,
    last,
  );
  listenForKeys(element, signal, (event) => {
    if (event.key === "Enter" && (rack.input.value !== "" || !isOnControl(event))) {
      event.preventDefault();
      if (rack.input.value === "") go.element.click();
      else void answer();
    } else if (isForEntry(event)) {
      rack.input.focus();
    }
  });
  draw();
  return element;
}
