// Draws Quackey.

/** @import { GameEvent, GameView, QuackeyBoard, Seat, State } from "./types" */
import { button, card, el, entry, fill, say, table } from "./dom.js";
import { play } from "./sound.js";

/** @param {State<QuackeyBoard>} state */
function totals({ view: { board, prompt, winners } }) {
  const active = winners ?? [prompt?.player ?? board.play?.player];
  const rows = board.seats.map(({ name, total, last_score, vulnerable }) => ({
    cells: [el("span", {}, name, vulnerable && el("small", {}, "vulnerable")), last_score ?? "–", total],
    active: active.includes(name),
  }));
  return card(`Round ${Math.max(1, board.round)}`, table(["Player", "Last play", "Total"], rows));
}

/** @param {State<QuackeyBoard>} state */
function review({ view: { board }, words }) {
  const missed = board.review?.missed?.slice(0, 16) ?? [];
  return card(
    `Review of ${board.review?.letters.toUpperCase()}`,
    el("p", {}, words.result),
    missed.length > 0 && el("p", { class: "muted" }, "Common words missed, and what each would have added:"),
    el("ul", { class: "chips" }, ...missed.map(({ word, points }) => el("li", {}, `${word} +${points}`))),
  );
}

/**
 * @param {Seat} seat
 * @returns {GameView<QuackeyBoard>}
 */
export function quackeyView(seat) {
  /** @type {State<QuackeyBoard>} */
  let state;
  let received = 0;
  /** The letters in the tray, so that it is dealt again only when they change. */
  let dealt = "";

  const [time, bar] = [el("span"), el("span")];
  const clock = el("div", { class: "clock", role: "timer", "aria-label": "Time left" }, time, bar);
  const tray = el("div", { class: "tray", role: "group", "aria-label": "Letters" });
  const status = el("p", { class: "status", role: "status" });
  const verdict = el("p", { class: "status", "aria-live": "polite" });
  const [sheet, side] = [el("div"), el("div", { class: "stack" })];
  const { form, input } = entry("Type here", "Enter", (text) => {
    void seat.send(seat.asked()?.ask === "rack" ? { do: "rack", letters: text } : { do: "word", word: text });
    dimUsed();
  });
  const go = button("", advance, "primary");
  const end = button("End the match", () => seat.send({ do: "again", yes: false }));
  const tools = el(
    "div",
    { class: "row centred" },
    button("Delete", () => type(input.value.slice(0, -1))),
    button("Shuffle", () => seat.send({ do: "shuffle" })),
    button("Finish", () => seat.send({ do: "done" })),
  );
  input.addEventListener("input", dimUsed);

  function advance() {
    if (state.view.winners) location.hash = `#/review/${seat.id}`;
    else void seat.send(seat.asked()?.ask === "ready" ? { do: "ready" } : { do: "again", yes: true });
  }

  /** @param {string} text */
  function type(text) {
    input.value = text;
    dimUsed();
  }

  function dimUsed() {
    const typed = [...input.value.toLowerCase()];
    for (const tile of tray.querySelectorAll(".letter")) {
      const place = typed.indexOf(tile.textContent);
      if (place >= 0) typed.splice(place, 1);
      tile.classList.toggle("used", place >= 0);
      tile.setAttribute("aria-disabled", String(place >= 0 || seat.asked()?.ask !== "word"));
    }
  }

  function drawClock() {
    const { board, settings } = state.view;
    clock.hidden = board.left_ms === null || !board.play || board.play.score !== undefined;
    const left = Math.max(0, (board.left_ms ?? 0) - (board.running ? performance.now() - received : 0));
    const [seconds, share] = [Math.ceil(left / 1000), left / (1000 * (settings.seconds ?? 1))];
    say(time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    bar.style.setProperty("--left", `${100 * share}%`);
    clock.classList.toggle("low", share < 0.2);
  }

  function drawSheet() {
    const { board } = state.view;
    const mayDrop = state.words.can_drop && seat.asked()?.ask === "word";
    /** @param {string} word */
    const written = (word) => {
      const drop = button(word, () => seat.send({ do: "drop", word }), "quiet");
      drop.title = `Take back ${word}`;
      return el("li", {}, mayDrop ? drop : word);
    };
    const columns = board.columns.map(({ length, words, room, points }) =>
      el(
        "div",
        {},
        el("h3", {}, `${length} letters `, el("span", {}, room === 0 ? `${points} ✓` : points)),
        el("ul", {}, ...words.map(written), ...Array.from({ length: room }, () => el("li", { "aria-hidden": "true" }))),
      ),
    );
    const minimum = board.minimum !== null && ` Vulnerable: score ${board.minimum}, or lose ${board.minimum}.`;
    const title = `${board.play?.player}: ${board.play?.score ?? board.score} points`;
    fill(
      sheet,
      board.play &&
        card(
          title,
          el("div", { class: "sheet" }, ...columns),
          el("p", { class: "muted" }, ...state.words.coach, minimum),
        ),
    );
  }

  function headline() {
    const { prompt, winners, board } = state.view;
    if (winners) return state.words.victory ?? `The game is over, with ${board.seats[0].total} points.`;
    if (!seat.asked())
      return prompt?.ask === "ready"
        ? `Waiting for ${prompt.player}.`
        : `${prompt?.player ?? board.play?.player ?? "A bot"} is playing.`;
    if (prompt?.ask === "rack") return `${prompt.player}, type the ${prompt.size} letters that your dice show.`;
    if (prompt?.ask === "ready") return `${prompt.player}, are you ready? ${state.words.clock}`;
    return prompt?.ask === "again" ? "Another rack?" : "";
  }

  /** @param {GameEvent} event */
  function react({ type: kind, word, message, timed_out }) {
    const lines = new Map([
      ["accepted", `✓ ${word}`],
      ["rejected", `✗ ${word}: ${message}`],
      ["dropped", `${word} is taken back`],
      ["play-end", timed_out ? "Time is up." : ""],
      ["rack", ""],
      ["undo", "The last entry is taken back."],
    ]);
    if (!lines.has(kind)) return;
    say(verdict, lines.get(kind) ?? "");
    verdict.className = `status ${kind === "rejected" || timed_out ? "bad" : "good"}`;
    if (kind === "accepted") play("good");
    else if (kind === "rejected" || timed_out) play("bad");
    else if (kind === "rack") play("roll");
    if (kind === "play-end") input.value = "";
  }

  /** @param {State<QuackeyBoard>} next */
  function update(next) {
    [state, received] = [next, performance.now()];
    const { board, winners } = state.view;
    const question = seat.asked()?.ask;
    state.events.slice(-3).forEach(react);
    if (dealt !== board.play?.letters) {
      dealt = board.play?.letters ?? "";
      fill(
        tray,
        ...[...dealt].map((letter) => button(letter, () => type(input.value + letter), "letter")),
        !dealt && "The letters will be here.",
      );
    }
    const wasHidden = form.hidden;
    form.hidden = question !== "word" && question !== "rack";
    tools.hidden = question !== "word";
    go.hidden = !winners && question !== "ready" && question !== "again";
    end.hidden = question !== "again";
    say(go, winners ? "See the review" : question === "ready" ? "Start" : "Another rack");
    say(status, headline());
    status.hidden = !status.textContent;
    // On a phone the letters are the keyboard, and the real one would cover them.
    if (wasHidden && !form.hidden && matchMedia("(pointer: fine)").matches) input.focus();
    dimUsed();
    drawClock();
    drawSheet();
    fill(side, totals(state), board.review !== null && question !== "word" && review(state));
  }

  const ticking = setInterval(() => state.view.board.running && drawClock(), 100);
  seat.signal.addEventListener("abort", () => clearInterval(ticking));
  const left = el(
    "div",
    { class: "stack" },
    clock,
    tray,
    form,
    el("div", {}, verdict, status, seat.problem),
    el("div", { class: "row centred" }, go, end, tools, seat.undo),
    sheet,
  );
  return { element: el("div", { class: "table-layout" }, left, side), update };
}
