// Quackey: what its keys and buttons do, and its clock.

/** @import { Offer } from "./controls.js" */
/** @import { Seat } from "./seat.js" */
/** @import { QuackeyScreen } from "./types" */
import { commonOffer, headline, isOnControl, listenForKeys, slot, undoOffer, waysOn } from "./controls.js";
import { closeDialogs, confirm } from "./dialog.js";
import { el, say, show } from "./dom.js";
import { card, scoreboard, sectionCard } from "./parts.js";
import { button, enable, ignorePresses, picker } from "./press.js";
import { resultCard, sheet } from "./quackey-panels.js";
import { rackAndEntry } from "./rack.js";

/** Taps and keys meant for a play that has just ended must not start the next. */
const TIME_TO_NOTICE_MS = 1200;
const CLOCK_TICK_MS = 100;
const LOW_CLOCK_SHARE = 0.2;

/** @param {Seat} seat */
export function quackeyView(seat) {
  const board = () => /** @type {QuackeyScreen} */ (seat.screen.board);
  const isTyping = () => seat.step.kind === "word" || seat.step.kind === "rack";
  /** What the entry box is for, so that it is emptied when that changes. */
  let purpose = "";

  const rack = rackAndEntry(() => seat.complain(""));
  const clock = clockView(seat, board);
  const score = el("p", { class: "score" });
  const finish = button("Finish…", confirmFinish, { class: "small" });
  const top = el("div", { class: "top" }, score, clock.element, finish);
  const info = el("div", { class: "info stack", tabindex: "0", role: "group", "aria-label": "Sheet and scores" });
  const status = headline(seat);

  const go = slot({ class: "primary" });
  const undo = slot();
  const shuffle = picker("Shuffle", () => seat.send({ do: "shuffle" }));
  const remove = picker("⌫", rack.deleteLast, { "aria-label": "Delete a letter" });
  const keys = el("p", { class: "keys" });
  const buttons = el("div", { class: "buttons" }, board().has_real_dice && undo.element, shuffle, remove, go.element);
  const controls = el("div", { class: "controls" }, status.element, rack.input, rack.tray, buttons, keys);
  const element = el("div", { class: "stage at-rack" }, top, info, controls);

  async function confirmFinish() {
    const consequence = "Your score will stand, and you will see the words that you missed.";
    if (await confirm("Finish this play?", consequence, "Finish", "Keep playing")) await seat.send({ do: "done" });
  }

  /** @param {string} word */
  async function confirmTakeBack(word) {
    const consequence = "You lose its points, and have room for another word.";
    if (await confirm(`Take back “${word}”?`, consequence, "Take it back", "Keep it"))
      await seat.send({ do: "drop", word });
  }

  function submit() {
    const text = rack.input.value.trim();
    if (text === "") return;
    if (seat.step.kind === "rack") return seat.send({ do: "rack", letters: text });
    rack.clear();
    return seat.send({ do: "word", word: text });
  }

  /** @returns {Offer} */
  function mainOffer() {
    if (isTyping()) return { label: "Enter", action: submit };
    const ready = { label: "Start", action: () => seat.send({ do: "ready" }) };
    const offer = seat.step.kind === "ready" ? ready : commonOffer(seat, "Another rack");
    return seat.isSending ? { ...offer, action: null } : offer;
  }

  function panel() {
    const { play, result, scores } = board();
    if (play) {
      const mayTakeBack = play.can_take_back && seat.step.kind === "word";
      return [sheet(play, mayTakeBack ? confirmTakeBack : null), scoreboard(scores)];
    }
    if (result) return [resultCard(result, waysOn(seat)), scoreboard(scores)];

    const hasRivals = scores.table.rows.length > 1;
    const isFirstPlay = seat.screen.turn.step.kind !== "over" && !board().has_begun;
    const lessons = isFirstPlay
      ? seat.screen.help.map(sectionCard)
      : [card("The words stay hidden until all have played")];
    return [...lessons, hasRivals && scoreboard(scores)];
  }

  function notePurpose() {
    const now = isTyping() ? `${seat.step.kind} ${board().play?.key}` : "";
    if (now === purpose) return;
    if (purpose.startsWith("word")) {
      closeDialogs();
      ignorePresses(TIME_TO_NOTICE_MS);
    }
    purpose = now;
    rack.clear();
    info.scrollTo(0, 0);
    // On a phone the letters are the keyboard, and the real one would cover the sheet.
    const wantsKeyboard = seat.step.kind === "rack" || matchMedia("(pointer: fine)").matches;
    if (now && wantsKeyboard) requestAnimationFrame(() => document.querySelector("dialog[open]") || rack.input.focus());
  }

  function draw() {
    const { play, briefing } = board();
    const isPlaying = seat.step.kind === "word";
    notePurpose();

    top.hidden = play === null;
    show(score, [play?.player, play?.score], () => [
      el("small", {}, play?.player),
      el("strong", {}, play?.score),
      " points",
    ]);
    enable(finish, isPlaying);
    clock.draw();
    show(info, [play?.columns, play?.note, board().result, board().scores, seat.step.kind], panel);

    const verdict = isPlaying ? play?.verdict : null;
    status.draw(
      isPlaying ? (verdict?.text ?? "Make a word from these letters.") : [board().headline, ...briefing].join(" "),
    );
    status.element.dataset.verdict = verdict ? String(verdict.is_good) : "";

    const label = seat.step.kind === "rack" ? "The letters of your dice" : "Your word";
    rack.input.setAttribute("aria-label", label);
    rack.input.placeholder = label;
    rack.input.hidden = !isTyping();
    rack.draw(play?.letters ?? "", isPlaying);

    go.set(mainOffer());
    undo.set(undoOffer(seat));
    enable(shuffle, isPlaying);
    enable(remove, isTyping());
    say(
      keys,
      isPlaying ? "Type a word · Enter plays it · Space shuffles" : seat.step.kind === "wait" ? "" : "Enter goes on",
    );
  }

  listenForKeys(element, seat.signal, (event) => {
    const hasText = isTyping() && rack.input.value !== "";
    if (event.key === "Enter" && (hasText || !isOnControl(event))) {
      event.preventDefault();
      if (isTyping()) void submit();
      else go.element.click();
    } else if (event.key === " " && seat.step.kind === "word") {
      if (isOnControl(event)) return;
      event.preventDefault();
      shuffle.click();
    } else if (isTyping() && (event.key.length === 1 || event.key === "Backspace")) {
      rack.input.focus();
    }
  });

  return { element, draw };
}

/**
 * @param {Seat} seat
 * @param {() => QuackeyScreen} board
 */
function clockView(seat, board) {
  const time = el("span");
  const bar = el("span", { class: "left" });
  const element = el("div", { class: "clock", role: "timer", "aria-label": "Time left" }, time, bar);

  function draw() {
    const clock = board().play?.clock;
    element.classList.toggle("off", !clock);
    if (!clock) return;

    const spent = clock.is_running ? performance.now() - seat.receivedAt : 0;
    const left = Math.max(0, clock.left_ms - spent);
    const seconds = Math.ceil(left / 1000);
    say(time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    bar.style.setProperty("--left", `${(100 * left) / clock.full_ms}%`);
    element.classList.toggle("low", left < LOW_CLOCK_SHARE * clock.full_ms);
  }

  const ticking = setInterval(draw, CLOCK_TICK_MS);
  seat.signal.addEventListener("abort", () => clearInterval(ticking));
  return { element, draw };
}
