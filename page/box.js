// Draws Shut the Box.

/** @import { BoxBoard, GameEvent, GameView, Seat, State } from "./types" */
import { request } from "./api.js";
import { ask, button, card, el, entry, fill, say, table, wantsStillness } from "./dom.js";
import { play } from "./sound.js";

/** For each face, the cells of a three-by-three grid that have a pip. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];
const TILE_KEYS = "1234567890-=";

/** @param {number} face */
export function die(face) {
  return el(
    "div",
    { class: "die" },
    ...[..."012345678"].map((cell) => el("i", { class: PIPS[face].includes(cell) ? "pip" : "" })),
  );
}

/** @param {number} cents */
function money(cents) {
  return (cents / 100).toFixed(2);
}

/** @param {GameEvent} event */
function narrate({ type, player, dice, tiles, score }) {
  if (type === "rolled") return `${player} rolls ${dice?.join(" and ")}.`;
  if (type === "shut") return `${player} shuts ${tiles?.join(" + ")}.`;
  if (type === "turn-end") return score === 0 ? `${player} shuts the box!` : `${player} is stuck, and scores ${score}.`;
  return type === "undo" ? `${player}'s last entry is taken back.` : null;
}

/** @param {HTMLElement} felt */
function celebrate(felt) {
  play("win");
  for (let piece = 0; piece < 60 && !wantsStillness(); piece++) {
    const confetti = el("i", { class: "confetti" });
    Object.assign(confetti.style, {
      left: `${100 * Math.random()}%`,
      background: `hsl(${47 * piece} 90% 62%)`,
      animationDelay: `${Math.random()}s`,
    });
    confetti.addEventListener("animationend", () => confetti.remove());
    felt.append(confetti);
  }
}

/** @param {State<BoxBoard>} state */
function scoreboard({ view: { board }, invited }) {
  const wagered = board.ante_cents > 0 || board.seats.some((seat) => seat.winnings_cents !== 0);
  const rivals = board.seats.length > 1;
  const playing = board.round.winners.length === 0;
  const rows = board.seats.map(({ name, score, wins, winnings_cents, chance }, seat) => {
    // On a phone, a bot's name breaks after its colon and not inside its level.
    const parts = name.split(":").flatMap((part, place) => (place > 0 ? [":", el("wbr"), part] : [part]));
    const player = el("span", {}, ...parts, invited.includes(seat) && el("small", {}, "invited"));
    const extras = [wagered && money(winnings_cents), rivals && `${Math.round(100 * (chance ?? 0))}%`].filter(Boolean);
    return {
      cells: [player, score ?? "–", wins, ...extras],
      active: playing ? name === board.player : board.round.winners.includes(name),
    };
  });
  const stakes = [
    wagered && `Pot ${money(board.round.pot_cents)}`,
    playing && board.to_beat !== null && `${board.to_beat} to beat`,
  ].filter(Boolean);
  const headings = ["Player", "Score", "Won", ...(wagered ? ["Winnings"] : []), ...(rivals ? ["Chance"] : [])];
  return card(
    `Round ${Math.max(1, board.round.round)}`,
    stakes.length > 0 && el("p", { class: "good" }, stakes.join(" · ")),
    table(headings, rows),
  );
}

/**
 * @param {Seat} seat
 * @returns {GameView<BoxBoard>}
 */
export function boxView(seat) {
  /** @type {State<BoxBoard>} */
  let state;
  /** @type {Set<number>} */
  let picked = new Set();
  /** @type {"hint" | "moves" | null} */
  let aid = null;

  const tiles = el("div", { class: "tiles", role: "group", "aria-label": "Tiles" });
  const dice = el("div", { class: "dice", role: "img" });
  const banner = el("p", { class: "banner" }, "The box is shut!");
  const sum = el("p", { class: "sum", "aria-live": "polite" });
  const felt = el("div", { class: "felt", "data-dice": localStorage.getItem("dice-colour") ?? "" }, dice, banner, sum);
  const status = el("p", { class: "status", role: "status" });
  const [scores, coach] = [el("div"), el("div", { "aria-live": "polite" })];
  const log = el("ul", { class: "feed", "aria-live": "polite", "aria-label": "Moves", tabindex: "0" });
  const faces = entry("The faces, as in 3 4", "Enter", (text) =>
    seat.send({ do: "faces", faces: (text.match(/\d/g) ?? []).map(Number) }),
  );
  faces.input.inputMode = "numeric";

  const go = button("", advance, "primary");
  const oneDie = button("Roll one die", () => seat.send({ do: "roll", dice: 1 }));
  const end = button("End the match", () => seat.send({ do: "again", yes: false }));
  const ante = button("Change the ante", changeAnte);
  const hint = button("Hint", () => toggleAid("hint"));
  const cheat = button("Cheat", () => toggleAid("moves"));

  function advance() {
    const question = seat.asked()?.ask;
    if (state.view.winners) location.hash = `#/review/${seat.id}`;
    else if (question === "tiles") void seat.send({ do: "shut", tiles: [...picked] });
    else if (question) void seat.send(question === "roll" ? { do: "roll" } : { do: "again", yes: true });
  }

  async function changeAnte() {
    const input = el("input", {
      "aria-label": "The ante",
      inputmode: "decimal",
      value: money(state.view.board.ante_cents),
    });
    if ((await ask("What does each seat stake?", [input], ["Set", "Cancel"])) === "Set")
      await seat.send({ do: "ante", amount: input.value });
  }

  /** @param {"hint" | "moves"} wanted */
  function toggleAid(wanted) {
    aid = aid === wanted ? null : wanted;
    drawControls();
    void drawCoach();
  }

  /** @param {number} tile */
  function toggle(tile) {
    if (seat.asked()?.ask !== "tiles" || !state.view.board.open.includes(tile)) return;
    if (!picked.delete(tile)) picked.add(tile);
    drawControls();
  }

  function drawControls() {
    const { board, settings, winners } = state.view;
    const prompt = seat.asked();
    const choosing = prompt?.ask === "tiles";
    const total = [...picked].reduce((a, b) => a + b, 0);
    [...tiles.children].forEach((tile, place) => {
      const open = board.open.includes(place + 1);
      tile.classList.toggle("shut", !open);
      tile.setAttribute("aria-label", `Tile ${place + 1}${open ? "" : ", shut"}`);
      tile.setAttribute("aria-pressed", String(picked.has(place + 1)));
      tile.setAttribute("aria-disabled", String(!open || !choosing));
    });
    say(sum, choosing ? `${total} of ${prompt.total}` : "");

    const shut = picked.size > 0 ? `Shut ${[...picked].sort((a, b) => b - a).join(" + ")}` : "Pick tiles";
    const labels = new Map([
      ["roll", prompt?.dice_allowed?.length === 2 ? "Roll two dice" : "Roll"],
      ["tiles", shut],
      ["again", "Next round"],
    ]);
    say(go, winners ? "See the review" : (labels.get(prompt?.ask ?? "") ?? "Waiting"));
    go.setAttribute("aria-disabled", String(!winners && (!prompt || (choosing && picked.size === 0))));
    go.hidden = settings.real_dice && prompt?.ask === "roll";
    faces.form.hidden = !go.hidden;
    oneDie.hidden = go.hidden || prompt?.dice_allowed?.length !== 2;
    end.hidden = prompt?.ask !== "again";
    ante.hidden = end.hidden || seat.guest !== null;

    hint.hidden = cheat.hidden = board.round.winners.length > 0;
    hint.setAttribute("aria-pressed", String(aid === "hint"));
    cheat.setAttribute("aria-pressed", String(aid === "moves"));
  }

  async function drawCoach() {
    const { version, words } = state;
    const prompt = seat.asked();
    if (aid === "hint" && prompt && prompt.ask !== "again") {
      /** @type {{ measure: string, choices: string[][] } | null} */
      const advice = await request(`matches/${seat.id}/hint`).catch(() => null);
      if (!advice || state.version !== version) return;
      fill(
        coach,
        card(
          "Hint",
          table(
            ["Best first", advice.measure],
            advice.choices.map((cells, place) => ({ cells, active: place === 0 })),
          ),
        ),
      );
    } else if (aid === "moves" && prompt?.moves) {
      fill(
        coach,
        card(
          `Ways to make ${prompt.total}`,
          el("ul", { class: "chips" }, ...prompt.moves.map((move) => el("li", {}, move.join(" + ")))),
        ),
      );
    } else {
      fill(coach, words.coach.length > 0 && card("The coach", ...words.coach.map((remark) => el("p", {}, remark))));
    }
    coach.hidden = !coach.firstChild;
  }

  function headline() {
    const { view, words } = state;
    const { ask: question, player, total } = view.prompt ?? {};
    if (words.victory || words.result) return [words.result, words.victory].filter(Boolean).join(" ");
    if (view.prompt && !seat.asked()) return `It is ${player}'s turn.`;
    if (question)
      return question === "tiles" ? `${player}, pick tiles that make ${total}.` : `${player}, roll the dice.`;
    return log.firstChild?.textContent ?? "Working out the odds…";
  }

  /** @param {GameEvent} event */
  function react(event) {
    const line = narrate(event);
    if (line) log.prepend(el("li", {}, line));
    log.children[40]?.remove();
    if (event.type === "rolled") play("roll");
    if (event.type === "shut") play("shut");
    if (event.type === "turn-end" && event.score === 0) celebrate(felt);
  }

  /** @param {State<BoxBoard>} next */
  function update(next) {
    const changed = next.seen !== state?.seen;
    state = next;
    const { board } = state.view;
    if (tiles.children.length === 0) {
      fill(tiles, ...board.tiles.map((tile) => button(String(tile), () => toggle(tile), "tile")));
      tiles.style.setProperty("--across", String(board.tiles.length));
      tiles.style.setProperty(
        "--across-narrow",
        String(board.tiles.length > 6 ? Math.ceil(board.tiles.length / 2) : board.tiles.length),
      );
    }
    state.events.slice(-20).forEach(react);
    if (changed) {
      const moves = seat.asked()?.moves ?? [];
      picked = new Set(moves.length === 1 ? moves[0] : []);
      dice.classList.toggle(
        "rolling",
        state.events.some((event) => event.type === "rolled"),
      );
      fill(dice, ...board.dice.map(die));
      dice.setAttribute(
        "aria-label",
        board.dice.length > 0 ? `The dice show ${board.dice.join(" and ")}` : "No dice yet",
      );
    }
    dice.hidden = board.open.length === 0;
    banner.hidden = !dice.hidden;
    const wasTyping = document.activeElement === faces.input;
    const wasGoing = document.activeElement === go;
    drawControls();
    if (wasTyping && !go.hidden) go.focus();
    if (wasGoing && go.hidden) faces.input.focus();
    say(status, headline());
    fill(scores, scoreboard(state));
    void drawCoach();
  }

  addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (target.closest("input, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
      if (TILE_KEYS.includes(event.key)) toggle(TILE_KEYS.indexOf(event.key) + 1);
      if (event.key === "Enter" && !target.closest("button, a")) go.click();
    },
    { signal: seat.signal },
  );

  const controls = el("div", { class: "row centred" }, go, oneDie, end, ante, seat.undo, hint, cheat);
  const left = el(
    "div",
    { class: "stack" },
    el("div", { class: "box" }, tiles, felt),
    el("div", {}, status, seat.problem),
    faces.form,
    controls,
  );
  return {
    element: el(
      "div",
      { class: "table-layout" },
      left,
      el("div", { class: "stack" }, coach, scores, card("Moves", log)),
    ),
    update,
  };
}
