// Plays back an invasion that the app has run.

/** @import { Query } from "./address.js" */
/** @import { TurnPicture } from "./types" */
import { addressOf, keepPlace } from "./address.js";
import { chart } from "./chart.js";
import { el, fill, messageOf, say, wantsStillness } from "./dom.js";
import { MapCanvas } from "./map-canvas.js";
import { card, warnings } from "./parts.js";
import { button, enable, picker } from "./press.js";
import { play } from "./sound.js";
import { fetchTurns, start } from "./start.js";

/** Turns a second. */
const SPEEDS = [1, 2, 4, 10, 30, 200, 2000];
const TURNS_IN_HAND = 250;
const EVENTS_SHOWN = 200;
const PLACE_KEPT_EVERY_MS = 400;

/**
 * @param {Query} query The form's fields, and the turn that had been reached.
 * @param {AbortSignal} signal
 */
export async function invasionScreen({ turn: reached, ...asked }, signal) {
  const { seed, world, frames } = await fetchTurns(asked, 0, signal);
  if (!world) throw new Error("The invasion came without its map.");
  const query = { ...asked, seed };
  const map = new MapCanvas(world, signal);

  const state = {
    frame: frames[0],
    shownAt: 0,
    isPaused: wantsStillness() || Number(reached) > 0,
    isSeeking: false,
    isFetching: false,
    problem: "",
    /** @type {string[]} */
    events: [],
    /** @type {[number, number][]} The turn and the living aliens, before and after each change. */
    survivors: [[0, frames[0].aliens.length]],
  };

  const status = el("p", { class: "status" });
  const problem = el("p", { class: "bad", role: "alert" });
  const feed = el("ul", { class: "feed events", "aria-label": "Events", tabindex: "0" });
  const plot = el("div");
  const speed = el("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), value: "1" });
  const pause = picker("", togglePause, { class: "primary" });
  const step = picker("Step", () => {
    state.isPaused = true;
    advance(1);
  });
  const nextFight = picker("Next fight", () => (state.isSeeking = true));

  function togglePause() {
    if (state.frame.last) {
      keepPlace("invasion", query);
      dispatchEvent(new HashChangeEvent("hashchange"));
      return;
    }
    state.isPaused = !state.isPaused;
    state.isSeeking = false;
    draw();
  }

  /**
   * @param {TurnPicture} frame
   * @param {boolean} isSeen
   */
  function take(frame, isSeen) {
    const before = state.frame.aliens.length;
    if (frame.aliens.length !== before) state.survivors.push([frame.turn, before], [frame.turn, frame.aliens.length]);
    map.destroy(frame.fallen, isSeen);
    state.events.push(...frame.lines);
    state.frame = frame;
  }

  /** @param {number} turns */
  function advance(turns) {
    const from = state.frame.turn;
    for (let taken = 0; taken < turns && frames.length > 0; taken++) {
      take(/** @type {TurnPicture} */ (frames.shift()), true);
      if (state.isSeeking && state.frame.fallen.length > 0) {
        state.isSeeking = false;
        break;
      }
    }

    if (state.frame.fallen.length > 0) play("blast");
    state.shownAt = performance.now();
    map.move(state.frame.aliens, state.frame.turn === from + 1 ? 700 / SPEEDS[speed.valueAsNumber] : 0);
    draw();
  }

  function draw() {
    const { frame, events, survivors } = state;
    const cities = `${map.standing()} of ${world?.cities.length} cities`;
    say(status, `Turn ${frame.turn} · aliens: ${frame.aliens.length} · ${cities}${frame.last ? " · over" : ""}`);
    say(problem, state.problem);
    say(pause, frame.last ? "Replay" : state.isPaused ? "Play" : "Pause");
    enable(step, !frame.last);
    enable(nextFight, !frame.last);
    if (state.isPaused) keepTurn();

    const earlier = events.length - EVENTS_SHOWN;
    const lines = events.slice(-EVENTS_SHOWN).reverse();
    fill(
      feed,
      ...lines.map((line) => el("li", {}, line)),
      earlier > 0 && el("li", {}, `…and ${earlier} earlier events`),
    );

    const most = survivors[0][1];
    const caption = `From ${most} after the landing to ${frame.aliens.length}`;
    fill(plot, chart(caption, [...survivors, [frame.turn, frame.aliens.length]], 0, Math.max(1, most)));
  }

  function keepTurn() {
    keepPlace("invasion", { ...query, turn: String(state.frame.turn) });
  }

  async function fetchMore() {
    const latest = frames.at(-1) ?? state.frame;
    if (state.isFetching || latest.last || frames.length > TURNS_IN_HAND) return;
    state.isFetching = true;
    frames.push(...(await fetchTurns(query, latest.turn + 1, signal)).frames);
    state.isFetching = false;
  }

  /** @param {unknown} error */
  function report(error) {
    state.problem = messageOf(error);
    draw();
  }

  function tick() {
    if (signal.aborted || state.frame.last) return;
    const waited = Math.min(performance.now() - state.shownAt, 1000);
    const due = state.isPaused ? 0 : Math.floor((waited * SPEEDS[speed.valueAsNumber]) / 1000);
    if (frames.length > 0 && (state.isSeeking || due > 0)) advance(state.isSeeking ? Infinity : due);
    fetchMore().catch(report);
    requestAnimationFrame(tick);
  }

  do {
    await fetchMore();
    take(/** @type {TurnPicture} */ (frames.shift()), !reached);
  } while (state.frame.turn < Number(reached) && !state.frame.last);
  advance(0);
  tick();

  const keeping = setInterval(keepTurn, PLACE_KEPT_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(keeping));

  const unseeded = { ...asked, seed: undefined };
  const tools = el(
    "div",
    { class: "row" },
    button("New seed", () => start("invasion", unseeded, signal).catch(report), { class: "small" }),
    el("a", { class: "button small", href: addressOf("new/invasion", unseeded) }, "Set up"),
  );
  const title = el(
    "div",
    { class: "grow" },
    el("h1", {}, "Invasion"),
    el("p", { class: "muted" }, `${world.name} · seed ${seed}`),
  );
  const zoom = [
    picker("+", () => map.zoomBy(1.6), { "aria-label": "Zoom in", title: "Zoom in" }),
    picker("−", () => map.zoomBy(1 / 1.6), { "aria-label": "Zoom out", title: "Zoom out" }),
  ];
  const legend =
    "Coloured discs are aliens, white dots are cities, and red dots are ruins. Enemies who meet destroy the city.";
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "row viewer-title" }, title, tools),
    el(
      "div",
      { class: "viewer" },
      el(
        "div",
        { class: "stack" },
        map.canvas,
        status,
        problem,
        el("div", { class: "row centred" }, pause, step, nextFight),
        el("div", { class: "row centred" }, el("label", { class: "row" }, "Speed", speed), ...zoom),
        el("small", {}, legend),
      ),
      el("div", { class: "stack" }, ...warnings(world.warnings), card("Survivors", plot), card("Events", feed)),
    ),
  );
}
