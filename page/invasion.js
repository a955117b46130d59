// Plays back an invasion that the server has run.

/** @import { Frame, World } from "./types" */
import { request } from "./api.js";
import { chart } from "./chart.js";
import { button, card, el, fill, say, sentence, wantsStillness } from "./dom.js";
import { Sky } from "./sky.js";
import { play } from "./sound.js";

/** Turns a second. */
const SPEEDS = [1, 2, 4, 10, 30, 200, 2000];

/** @type {File | undefined} An uploaded map, which lasts as long as the page does. */
let upload;

/**
 * @param {URLSearchParams} settings
 * @param {number} from
 * @returns {Promise<{ seed: string, world: World, frames: Frame[] }>}
 */
function fetchTurns(settings, from) {
  const query = new URLSearchParams([...settings, ["from", String(from)]]);
  query.delete("upload");
  if (settings.has("upload") && !upload) throw new Error("a reload forgets an uploaded map; set the invasion up again");
  return request(`invasions?${query}`, { method: "POST", body: settings.has("upload") ? upload : null });
}

/**
 * Checks the settings, and gives them with their seed, so that the address replays the invasion.
 * @param {URLSearchParams} settings
 * @param {File | undefined} map
 */
export async function prepare(settings, map) {
  if (map?.size === 0) throw new Error("the map is empty; write one city a line");
  upload = map;
  if (map) settings.set("upload", "");
  settings.set("seed", (await fetchTurns(settings, 0)).seed);
  return settings;
}

/**
 * @param {URLSearchParams} settings
 * @param {AbortSignal} signal
 */
export async function invasion(settings, signal) {
  const { seed, world, frames } = await fetchTurns(settings, 0);
  settings.set("seed", seed);
  const sky = new Sky(world, signal);
  /** @type {[number, number][]} */
  const survivors = [];
  let frame = frames[0];
  let [paused, seeking, fetching, shownAt] = [wantsStillness(), false, false, 0];

  const status = el("p", { class: "status" });
  const feed = el(
    "ul",
    { class: "feed", "aria-live": "polite", "aria-label": "Events", tabindex: "0" },
    ...world.warnings.map((warning) => el("li", {}, warning)),
  );
  const plot = el("div");
  const speed = el("input", { type: "range", min: "0", max: String(SPEEDS.length - 1), value: "1" });
  const pause = button("", () => setPaused(!paused), "primary");
  const running = el(
    "div",
    { class: "row centred" },
    pause,
    button("Step", () => {
      setPaused(true);
      advance(1);
    }),
    button("Next fight", () => (seeking = true)),
    el("label", { class: "row" }, "Speed", speed),
  );

  /** @param {boolean} wanted */
  function setPaused(wanted) {
    [paused, seeking] = [wanted, false];
    say(pause, paused ? "Play" : "Pause");
  }

  /** @param {number} turns */
  function advance(turns) {
    const before = frame;
    for (let next; turns > 0 && (next = frames.shift()); turns--) {
      frame = next;
      sky.destroy(frame.fallen);
      frame.lines.slice(-50).forEach((line) => feed.prepend(el("li", {}, line)));
      if (survivors.at(-1)?.[1] !== frame.aliens.length)
        survivors.push([frame.turn, before.aliens.length], [frame.turn, frame.aliens.length]);
      if (frame.fallen.length > 0 && seeking) [seeking, turns] = [false, 0];
    }
    [...feed.children].slice(200).forEach((line) => line.remove());
    if (frame.fallen.length > 0) play("blast");
    shownAt = performance.now();
    sky.move(frame.aliens, frame.turn === before.turn + 1 ? 700 / SPEEDS[speed.valueAsNumber] : 0);
    say(
      status,
      `Turn ${frame.turn} · aliens ${frame.aliens.length} · cities ${sky.standing()} of ${world.cities.length}${frame.last ? " · over" : ""}`,
    );
    const most = Math.max(1, survivors[0][1]);
    fill(
      plot,
      chart(
        `From ${most} after the landing to ${frame.aliens.length}`,
        [...survivors, [frame.turn, frame.aliens.length]],
        0,
        most,
      ),
    );
    running.hidden = frame.last;
  }

  async function fetchMore() {
    const latest = frames.at(-1) ?? frame;
    if (fetching || latest.last || frames.length > 250) return;
    fetching = true;
    frames.push(...(await fetchTurns(settings, latest.turn + 1)).frames);
    fetching = false;
  }

  function tick() {
    if (signal.aborted || frame.last) return;
    const turns = Math.floor((Math.min(performance.now() - shownAt, 1000) * SPEEDS[speed.valueAsNumber]) / 1000);
    if (frames.length > 0 && (seeking || (!paused && turns > 0))) advance(seeking ? Infinity : turns);
    fetchMore().catch((error) => feed.prepend(el("li", { class: "bad" }, `${sentence(error)}. Reload to try again.`)));
    requestAnimationFrame(tick);
  }

  async function again() {
    const fresh = new URLSearchParams(settings);
    fresh.delete("seed");
    location.hash = `#/invasion?${await prepare(fresh, settings.has("upload") ? upload : undefined)}`;
  }

  setPaused(paused);
  advance(1);
  tick();
  const title = el(
    "div",
    { class: "grow" },
    el("h1", {}, "Invasion"),
    el("p", { class: "muted" }, `${world.name} · seed ${seed}`),
  );
  const zoom = el(
    "div",
    { class: "row centred" },
    button("Zoom in", () => sky.zoomBy(1.6)),
    button("Zoom out", () => sky.zoomBy(1 / 1.6)),
  );
  return el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "row" },
      title,
      el(
        "div",
        { class: "row tools" },
        button("New seed", again),
        el("a", { class: "button", href: "#/new/invasion" }, "Set up"),
      ),
    ),
    el(
      "div",
      { class: "table-layout" },
      el("div", { class: "stack" }, sky.canvas, status, running, zoom),
      el("div", { class: "stack" }, card("Survivors", plot), card("Events", feed)),
    ),
  );
}
