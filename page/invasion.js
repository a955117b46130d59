// The invasion's viewer: its clock, and what its buttons do.

/** @import { Query } from "./address.js" */
/** @import { Hello, InvasionOdds } from "./types" */
import { addressOf, currentView, keepPlace } from "./address.js";
import { ask } from "./api.js";
import { shareLink } from "./copy.js";
import { showDialog } from "./dialog.js";
import { el, messageOf, say, show, wantsStillness } from "./dom.js";
import { MapCanvas } from "./invasion-map.js";
import { eventList, legend, oddsLegend, survivorsChart, timeline } from "./invasion-panels.js";
import { LANDING, Reel } from "./invasion-reel.js";
import { card, sectionCard, subsection, warnings } from "./parts.js";
import { button, enable, picker } from "./press.js";
import { play } from "./sound.js";
import { invasionOf, start } from "./start.js";

/** Turns a second. */
const SPEEDS = [0.4, 0.8, 2, 4, 10, 30, 200, 2000];
/** A longer wait for a fight passes faster, and slows as the fight nears. */
const SECONDS_TO_NEXT_FIGHT = 3;
const TURNS_BEFORE_FIGHT = 4;
const PLACE_KEPT_EVERY_MS = 400;
const LONGEST_FRAME_MS = 250;
const AFTER_TROUBLE_MS = 2000;

/**
 * @param {Query} query The form's fields, and the turn that had been reached.
 * @param {Hello} hello
 * @param {AbortSignal} signal
 */
export async function invasionScreen({ turn: reached, ...asked }, hello, signal) {
  const story = await ask({ ask: "invasion", which: invasionOf(asked) }, signal);
  const query = { ...asked, seed: story.seed };
  const which = invasionOf(query);
  const reel = new Reel(story, which, signal);
  const map = new MapCanvas(reel, signal);
  const kept = currentView();
  if (kept.framing) map.camera.returnTo(kept.framing);

  /** @param {number} turn */
  const within = (turn) => Math.min(Math.max(turn, reel.start), story.last_turn);
  let time = within(Number.parseInt(reached ?? "") || (reached === "0" ? 0 : LANDING));
  /** Time runs until it comes to this. */
  let stopAt = time;
  let isPlaying = false;
  /** @type {InvasionOdds | null} */
  let odds = null;
  let showsOdds = false;
  let quietUntil = 0;

  const status = el("p", { class: "status" });
  const problem = el("p", { class: "bad", role: "alert" });
  const key = el("ul", { class: "legend", "aria-label": "Legend" });
  const outcome = el("div", { class: "outcome", role: "status" });
  const plot = el("div");
  const events = eventList(story);
  const line = timeline(reel, (turn) => moveTo(turn, turn));
  const speed = el("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), value: kept.speed ?? "1" });
  const main = picker("", pressMain, { class: "primary" });
  const back = picker("Back", () => moveTo(Math.ceil(time) - 1, Math.ceil(time) - 1));
  const step = picker("Step", () => showTurn(Math.ceil(isPlaying ? time : stopAt) + 1));
  const nextFight = picker("Next fight", () => showTurn(fightAfter(isPlaying ? time : stopAt)));
  const oddsButton = button("Odds", toggleOdds, { class: "small", "aria-pressed": "false" });

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} [playsOn]
   */
  function moveTo(from, to, playsOn = false) {
    [time, stopAt, isPlaying, showsOdds] = [within(from), within(to), playsOn, false];
    draw();
    keepMoment();
  }

  /** @param {number} turn */
  function showTurn(turn) {
    moveTo(wantsStillness() ? turn : turn - 1, turn);
  }

  /** @param {number} moment */
  function fightAfter(moment) {
    return story.fights.find(({ turn }) => turn > moment)?.turn ?? story.last_turn;
  }

  function pressMain() {
    if (isPlaying) moveTo(Math.ceil(time), Math.ceil(time));
    else moveTo(time === story.last_turn ? reel.start : time, story.last_turn, true);
  }

  async function toggleOdds() {
    if (showsOdds) return moveTo(time, time);
    moveTo(Math.ceil(time), Math.ceil(time));
    say(oddsButton, "Sampling…");
    odds ??= await ask({ ask: "invasion-odds", which }, signal).catch(report);
    say(oddsButton, "Odds");
    showsOdds = odds !== null && !isPlaying;
    draw();
  }

  function keepMoment() {
    const turn = String(Math.ceil(isPlaying ? time : stopAt));
    keepPlace("invasion", { ...query, turn }, { framing: map.camera.framing(), speed: speed.value });
  }

  function share() {
    const title = "A link to this moment";
    if (asked.upload) {
      const advice = `Only this tab has your map. Send a friend its file, your rules and the seed ${story.seed}.`;
      return showDialog(title, [el("p", {}, advice)]);
    }

    keepMoment();
    return shareLink(
      { title, about: "This opens the invasion at this turn.", address: location.hash },
      hello.has_server,
    );
  }

  /** @param {unknown} error */
  function report(error) {
    say(problem, messageOf(error));
    quietUntil = performance.now() + AFTER_TROUBLE_MS;
    return null;
  }

  function draw() {
    const turn = reel.settledTurn(time);
    const isOver = time === story.last_turn;
    const { aliens, cities } = reel.after(turn);
    isPlaying &&= !isOver;

    const moment = turn === LANDING ? "The landing" : `Turn ${turn}`;
    const standing = `${moment} · aliens: ${aliens} · ${cities} of ${story.world.cities.length} cities`;
    say(status, showsOdds ? "The redder a city, the likelier it is to fall" : standing);
    say(main, isPlaying ? "Pause" : isOver ? "Replay" : "Play");
    enable(back, time > reel.start);
    enable(step, !isOver);
    enable(nextFight, !isOver);
    line.slider.value = String(turn);
    line.slider.setAttribute("aria-valuetext", moment);
    oddsButton.setAttribute("aria-pressed", String(showsOdds));

    const shownOdds = showsOdds ? odds : null;
    const section = shownOdds?.summary ?? (isOver ? story.ending : null);
    show(outcome, section, () => (section ? [sectionCard(section)] : []));
    show(key, showsOdds, () => (shownOdds ? oddsLegend(shownOdds.falls) : legend(story)));
    show(plot, turn, () => [survivorsChart(reel, turn)]);
    events.draw(turn);
    map.show(wantsStillness() ? turn : time, shownOdds?.falls ?? null);
  }

  /** @param {number} milliseconds */
  function passTime(milliseconds) {
    const turnBefore = reel.settledTurn(time);
    const turnsASecond = Math.max(
      SPEEDS[speed.valueAsNumber],
      (fightAfter(time) - time - TURNS_BEFORE_FIGHT) / SECONDS_TO_NEXT_FIGHT,
    );
    time = Math.min(stopAt, time + (milliseconds * turnsASecond) / 1000);
    if (fightAfter(turnBefore) <= reel.settledTurn(time) && story.fights.some(({ turn }) => turn > turnBefore))
      play("blast");
    draw();
  }

  async function fetchAhead() {
    if (!(await reel.prepare(time))) return;
    say(problem, "");
    draw();
  }

  /** @param {number} lastFrame */
  function tick(lastFrame) {
    if (signal.aborted) return;
    const now = performance.now();
    if (time < stopAt && reel.movesAt(time)) passTime(Math.min(now - lastFrame, LONGEST_FRAME_MS));
    if (now >= quietUntil) fetchAhead().catch(report);
    requestAnimationFrame(() => tick(now));
  }

  await fetchAhead();
  tick(performance.now());
  const keeping = setInterval(keepMoment, PLACE_KEPT_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(keeping));

  const unseeded = { ...asked, seed: undefined };
  const title = el(
    "div",
    { class: "grow" },
    el("h1", {}, "Invasion"),
    el("p", { class: "muted" }, `${story.world.name} · seed ${story.seed}`),
  );
  const zoom = [
    picker("+", () => map.camera.zoomBy(1.6), { "aria-label": "Zoom in", title: "Zoom in" }),
    picker("−", () => map.camera.zoomBy(1 / 1.6), { "aria-label": "Zoom out", title: "Zoom out" }),
  ];
  const tools = [
    button("New seed", () => start("invasion", unseeded, signal).catch(report), { class: "small" }),
    el("a", { class: "button small", href: addressOf("new/invasion", unseeded) }, "Set up"),
    button("Help", () => showDialog("How it goes", story.help.map(subsection)), { class: "small" }),
    button("Link", share, { class: "small" }),
  ];
  const controls = el(
    "div",
    { class: "stack transport" },
    line.element,
    status,
    problem,
    el("div", { class: "row centred" }, back, main, step, nextFight),
  );
  const extras = el("div", { class: "row centred" }, el("label", { class: "row" }, "Speed", speed), ...zoom);
  const beside = [
    outcome,
    extras,
    key,
    el("div", { class: "row centred" }, ...tools),
    ...warnings(story.world.warnings),
  ];
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "row viewer-title" }, title, oddsButton),
    el(
      "div",
      { class: "viewer" },
      el("div", { class: "stack" }, map.canvas, controls),
      el("div", { class: "stack" }, ...beside, card("Survivors", plot), card("Events", ...events.elements)),
    ),
  );
}
