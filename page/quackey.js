// Quackey: what its keys and buttons do.

/** @import { Offer } from "./controls.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Dispute, QuackeyScreen, Section } from "./types" */
import { clockView } from "./clock.js";
import { commonOffer, headline, isOnControl, listenForKeys, slot, undoOffer, waysOn } from "./controls.js";
import { shareCard } from "./daily.js";
import { closeDialogs, confirm, showDialog } from "./dialog.js";
import { el, reusing, say, show } from "./dom.js";
import { card, scoreboard, sectionCard } from "./parts.js";
import { button, enable, ignorePresses, picker } from "./press.js";
import { resultCard, sheet } from "./quackey-panels.js";
import { isForEntry, rackAndEntry } from "./rack.js";
import { meaning } from "./words.js";

/** Taps and keys meant for a play that has just ended must not start the next. */
const TIME_TO_NOTICE_MS = 1200;
/** From here on the table is told what is typed, and enters it if time runs out. */
const LAST_MOMENTS_MS = 4000;

/** @param {Seat} seat */
export function quackeyView(seat) {
  const board = () => /** @type {QuackeyScreen} */ (seat.screen.board);
  const isTyping = () => seat.step.kind === "word" || seat.step.kind === "rack";
  /** What the entry box is for, so that it is emptied when that changes. */
  let purpose = "";
  /** What the table believes is in the entry box. */
  let toldTyping = "";

  const rack = rackAndEntry(() => seat.complain(""));
  const clock = clockView(seat, () => board().play?.clock, tellTyping);
  const score = el("p", { class: "score" });
  const finish = button("Finish…", confirmFinish, { class: "small" });
  const rivals = el("p", { class: "rivals" });
  const top = el("div", { class: "top" }, score, clock.element, finish, rivals);
  const info = el("div", { class: "info stack", tabindex: "0", role: "group", "aria-label": "Sheet and scores" });
  const status = headline(seat);
  const lessonCards = reusing((/** @type {Section[]} */ lessons) =>
    el("div", { class: "stack lessons" }, ...lessons.map(sectionCard)),
  );

  const allow = slot({ class: "small" });
  status.element.append(allow.element);

  const go = slot({ class: "primary" });
  const undo = slot({ class: "undo" });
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

  function mayTakeBack() {
    return board().play?.can_take_back === true && seat.step.kind === "word";
  }

  /** @param {string} word */
  async function openWord(word) {
    if (!mayTakeBack()) return showDialog(word, [meaning(word)]);
    const consequence = el(
      "p",
      { class: "muted" },
      "Taking it back loses its points, and makes room for another word.",
    );
    const answer = await showDialog(word, [meaning(word), consequence], ["Keep it", "Take it back"]);
    if (answer === "Take it back") await seat.send({ do: "drop", word });
  }

  /** @param {number} leftMs */
  function tellTyping(leftMs) {
    const word = rack.input.value.trim();
    const isWanted = leftMs <= LAST_MOMENTS_MS || toldTyping !== "";
    if (!isWanted || word === toldTyping || seat.step.kind !== "word") return;
    toldTyping = word;
    void seat.send({ do: "typing", word });
  }

  function submit() {
    const text = rack.input.value.trim();
    if (text === "") return;
    if (seat.step.kind === "rack") return seat.send({ do: "rack", letters: text });
    rack.clear();
    toldTyping = "";
    return seat.send({ do: "word", word: text });
  }

  /** @returns {Offer} */
  function mainOffer() {
    if (isTyping()) return { label: "Enter", action: submit };
    let offer = commonOffer(seat, "Another rack");
    if (seat.step.kind === "over" && board().is_daily) offer = { ...offer, label: "Play another rack" };
    if (seat.step.kind === "ready") offer = { label: "Start", action: () => seat.send({ do: "ready" }) };
    if (seat.step.kind === "finish") offer = { label: "End their play", action: () => seat.send({ do: "done" }) };
    return seat.isSending ? { ...offer, action: null } : offer;
  }

  /**
   * @param {Dispute} dispute
   * @returns {Offer & { action: () => unknown }}
   */
  function allowOffer(dispute) {
    return { label: dispute.label, action: () => seat.sendFor(dispute.seat, { do: "accept" }) };
  }

  /** The refusals that the headline does not offer to overrule. */
  function earlierDisputes() {
    const offers = board()
      .disputes.filter((dispute) => !dispute.is_latest)
      .map(allowOffer);
    const buttons = offers.map(({ label, action }) => button(label, action, { class: "small" }));
    return buttons.length > 0 && el("div", { class: "row" }, ...buttons);
  }

  function panel() {
    const { play, result, scores } = board();
    if (play) return [sheet(play, openWord, mayTakeBack()), earlierDisputes(), scoreboard(scores)];
    if (result) {
      const lessons = lessonCards(result.lessons);
      const outcome = resultCard(result, waysOn(seat));
      const isDailyOver = board().is_daily && seat.step.kind === "over";
      return isDailyOver ? [shareCard(seat.id, seat.signal), outcome, lessons] : [outcome, scoreboard(scores), lessons];
    }

    const hasRivals = scores.table.rows.length > 1;
    const isFirstPlay = seat.screen.turn.step.kind !== "over" && !board().has_begun;
    const lessons = isFirstPlay
      ? seat.screen.help.map(sectionCard)
      : [card("The words stay hidden until all have played")];
    return [...lessons, earlierDisputes(), hasRivals && scoreboard(scores)];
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
    toldTyping = "";
    info.scrollTo(0, 0);
    // On a phone the letters are the keyboard, and the real one would cover the sheet.
    const wantsKeyboard = seat.step.kind === "rack" || matchMedia("(pointer: fine)").matches;
    if (now && wantsKeyboard) requestAnimationFrame(() => document.querySelector("dialog[open]") || rack.input.focus());
  }

  function draw() {
    const { play, briefing, disputes } = board();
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
    say(
      rivals,
      board()
        .rivals.map(([name, points]) => `${name} ${points}`)
        .join(" · "),
    );
    show(info, [play?.columns, play?.note, board().result, board().scores, disputes, seat.step.kind], panel);

    const latest = disputes.find((dispute) => dispute.is_latest);
    allow.element.hidden = !latest;
    if (latest) allow.set(allowOffer(latest));

    const verdict = isPlaying ? play?.verdict : null;
    status.draw(
      isPlaying ? (verdict?.text ?? "Make a word from these letters.") : [board().headline, ...briefing].join(" "),
    );
    status.element.dataset.verdict = verdict ? String(verdict.is_good) : "";

    const label = seat.step.kind === "rack" ? "The letters of your dice" : "Your word";
    rack.input.setAttribute("aria-label", label);
    rack.input.placeholder = label;
    rack.input.hidden = !isTyping();
    rack.draw(play?.letters ?? "", isPlaying, play?.spellings);

    go.set(mainOffer());
    undo.set(undoOffer(seat));
    element.classList.toggle("between-plays", play === null && !isTyping());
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
    } else if (isTyping() && isForEntry(event)) {
      rack.input.focus();
    }
  });

  return { element, draw };
}
