// Shut the Box: what its keys and buttons do, and the panel beside the box.

/** @import { Offer } from "./controls.js" */
/** @import { Seat } from "./seat.js" */
/** @import { BoxScreen, Cue } from "./types" */
import { BoxEntry } from "./box-entry.js";
import { boxScene } from "./box-scene.js";
import { commonOffer, headline, isOnControl, listenForKeys, slot, undoOffer, waysOn } from "./controls.js";
import { askForText } from "./dialog.js";
import { el, say, show } from "./dom.js";
import { card, scoreboard, sectionCard } from "./parts.js";
import { button, ignorePresses, notePick, picker } from "./press.js";

/** A tap that was on its way must not agree to a stake that has only just been shown. */
const TIME_TO_READ_STAKE_MS = 1000;

/**
 * @param {Seat} seat
 * @param {() => unknown} changePlayers
 */
export function boxView(seat, changePlayers) {
  const board = () => /** @type {BoxScreen} */ (seat.screen.board);
  const state = {
    entry: new BoxEntry(seat.step, board().open),
    /** The moment of the match that the entry is for. */
    moment: "",
    /** @type {"hint" | "ways" | null} */
    aid: null,
    ante: board().ante,
  };

  const scene = boxScene(board().tiles, {
    onTile: (tile) => pick(() => state.entry.toggleTile(tile)),
    onFace: (face) => pick(() => state.entry.addFace(face)),
  });
  const status = headline(seat);
  const go = slot({ class: "primary" });
  const oneDie = slot();
  const undo = slot();
  const hint = picker("Hint", () => toggleAid("hint"));
  const cheat = picker("Cheat", () => toggleAid("ways"));
  const keys = el("p", { class: "keys" });
  const info = el("div", { class: "info stack", tabindex: "0", role: "group", "aria-label": "Scores and moves" });
  const controls = el(
    "div",
    { class: "controls" },
    go.element,
    hint,
    cheat,
    board().has_real_dice ? undo.element : oneDie.element,
    keys,
  );
  const element = el("div", { class: "stage at-box" }, scene.element, status.element, controls, info);

  /** @param {() => void} change */
  function pick(change) {
    change();
    notePick();
    seat.complain("");
  }

  /** @param {"hint" | "ways"} aid */
  function toggleAid(aid) {
    state.aid = state.aid === aid ? null : aid;
    draw([]);
    info.scrollTo(0, 0);
  }

  /** @returns {Offer} */
  function mainOffer() {
    const { step, picked, isComplete } = state.entry;
    switch (step.kind) {
      case "roll":
        return {
          label: step.dice.includes(2) ? "Roll two dice" : "Roll one die",
          action: () => seat.send({ do: "roll" }),
        };
      case "faces":
        if (!isComplete) return { label: "Enter the roll", action: null };
        return { label: `I rolled ${picked.join(" and ")}`, action: () => seat.send({ do: "faces", faces: picked }) };
      case "tiles":
        if (!isComplete) return { label: `Pick tiles that make ${step.total}`, action: null };
        return {
          label: `Shut ${[...picked].sort((a, b) => b - a).join(" + ")}`,
          action: () => seat.send({ do: "shut", tiles: picked }),
        };
      default:
        return commonOffer(seat, board().is_new_stake ? `Play for ${board().ante} each` : "Next round");
    }
  }

  function prompt() {
    const { step, picked } = state.entry;
    if (step.kind !== "faces") return board().headline;
    if (picked.length === 0)
      return `${board().headline} What does ${step.dice.includes(2) ? "the first die" : "it"} show?`;
    if (picked.length === Math.max(...step.dice)) return "Is that right? To start again, give the first face.";
    return step.dice.includes(1) ? "And the second die, if you rolled two?" : "And the second die?";
  }

  function keysNow() {
    const aids = "H hint · C cheat";
    const { step } = state.entry;
    if (step.kind === "faces") return `1–6 each die's face · Enter confirms · Backspace corrects · ${aids}`;
    if (step.kind === "tiles") {
      const teens = board().tiles.includes(10) ? " (10 is 1 then 0; Space parts two numbers)" : "";
      return `Type the tiles${teens} · Enter shuts · ${aids}`;
    }
    if (step.kind === "roll") return `Enter rolls${step.dice.length > 1 ? " · 1 rolls one die" : ""} · ${aids}`;
    return step.kind === "wait" ? "" : "Enter goes on";
  }

  function changeAnte() {
    const wording = {
      note: "It is play money. Everyone is shown it before the next round.",
      verb: "Set the ante",
      attributes: { inputmode: "decimal", value: board().ante ?? "" },
    };
    return askForText("What does each seat stake?", wording, (amount) => seat.attempt({ do: "ante", amount }));
  }

  function panel() {
    const { result, is_round_over, ante, lineup, scores, earlier, waiting, moves } = board();
    const aid = state.aid && board()[state.aid];
    const outcome = result && sectionCard(result);
    const mayChangeAnte = seat.screen.host && ante !== null && seat.screen.turn.step.kind === "again";
    const anteButton = mayChangeAnte && button("Change the ante…", changeAnte, { class: "small" });
    const playersButton = lineup && button("Join or leave…", changePlayers, { class: "small" });
    if (is_round_over) outcome?.append(el("div", { class: "row" }, ...waysOn(seat), playersButton, anteButton));

    const standing = scoreboard(scores);
    if (waiting) standing.append(el("p", {}, waiting));
    const before = earlier && sectionCard(earlier);
    for (const sheet of [standing, before]) sheet?.classList.add("scores");

    const feed = el("ul", { class: "feed" }, ...moves.map((line) => el("li", {}, line)));
    return [aid && sectionCard(aid), standing, outcome, before, moves.length > 0 && card("Moves", feed)];
  }

  /** @param {Cue[]} cues */
  function draw(cues) {
    const moment = `${seat.screen.seen} ${seat.step.kind}`;
    if (moment !== state.moment) {
      state.entry = new BoxEntry(seat.step, board().open);
      seat.sawHint = false;
    }
    state.moment = moment;
    seat.sawHint ||= state.aid === "hint";
    if (board().ante !== state.ante && !seat.screen.host) ignorePresses(TIME_TO_READ_STAKE_MS);
    state.ante = board().ante;

    const hadResult = element.classList.contains("has-result");
    element.classList.toggle("has-result", board().is_round_over);
    scene.draw(board(), state.entry, cues);
    status.draw(prompt());
    show(info, [board(), state.aid, seat.screen.turn.step.kind], panel);
    if (board().is_round_over && !hadResult) info.scrollTo(0, 0);

    const offer = mainOffer();
    go.set(seat.isSending ? { ...offer, action: null } : offer);
    const mayRollOne = seat.step.kind === "roll" && seat.step.dice.length > 1 && !seat.isSending;
    oneDie.set({ label: "One die", action: mayRollOne ? () => seat.send({ do: "roll", dice: 1 }) : null });
    undo.set(undoOffer(seat));
    hint.setAttribute("aria-pressed", String(state.aid === "hint"));
    cheat.setAttribute("aria-pressed", String(state.aid === "ways"));
    say(keys, keysNow());
  }

  /** @param {number} digit */
  function typeDigit(digit) {
    const { step } = state.entry;
    // The Enter that follows is for this entry, and not for whichever button had the focus.
    go.element.focus();
    if (step.kind === "tiles") pick(() => state.entry.typeTile(digit));
    else if (step.kind === "roll" && digit === 1) oneDie.element.click();
    else if (step.kind === "faces" && digit >= 1 && digit <= 6) pick(() => state.entry.addFace(digit));
    else if (step.kind === "faces") seat.complain("A die shows 1 to 6. Give each die's face, not their total.");
  }

  listenForKeys(element, seat.signal, (event) => {
    const key = event.key.toLowerCase();
    const isEntering = state.entry.step.kind === "tiles" || state.entry.step.kind === "faces";
    const isSeparator =
      key === "+" || key === "," || (key === " " && (!isOnControl(event) || event.target === go.element));
    if (/^\d$/.test(key)) typeDigit(Number(key));
    else if (isSeparator && isEntering) state.entry.endNumber();
    else if (key === "backspace") pick(() => state.entry.takeBack());
    else if (key === "h") toggleAid("hint");
    else if (key === "c") toggleAid("ways");
    else if (key === "enter" && !isOnControl(event)) go.element.click();
    else return;
    event.preventDefault();
  });

  return { element, draw };
}
