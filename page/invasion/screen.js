// Draws the invasion's viewer: the map, its buttons, and the panels beside it.

/** @import { Opener } from "../core/frame.js" */
/** @import { Viewer } from "./state.js" */
import { addressOf } from "../core/address.js";
import { shareLink } from "../core/copy.js";
import { wantsStillness } from "../core/device.js";
import { showDialog } from "../core/dialog.js";
import { card, problemLine, sectionCard, showHelp, warnings } from "../core/parts.js";
import { button, linkButton, picker } from "../core/press.js";
import { act, classes, el } from "../core/render.js";
import { start } from "../core/start.js";
import { paintMap } from "./map.js";
import { eventList, legend, momentName, oddsLegend, survivorsChart, timeline } from "./panels.js";
import { SPEEDS, fightAfter, keepMoment, moveTo, playOrPause, report } from "./state.js";
import { nameOf, showTurn, startViewer, toggleOdds, turnReached } from "./state.js";

const ZOOM_STEP = 1.6;

/** @type {Opener} */
export async function openInvasion(visit) {
  const viewer = await startViewer(visit);
  return { view: () => view(viewer) };
}

/** @param {Viewer} viewer */
function view(viewer) {
  const { story, oddsAre } = viewer;
  const about = el("p", { class: "muted" }, nameOf(story));
  const look = { class: "small", "aria-pressed": oddsAre === "shown" };
  const odds = button(oddsAre === "sampling" ? "Sampling…" : "Odds", () => toggleOdds(viewer), look);
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "row viewer-title" }, el("div", { class: "grow" }, el("h1", {}, "Invasion"), about), odds),
    el("div", { class: "viewer" }, el("div", { class: "stack" }, map(viewer), transport(viewer)), panels(viewer)),
  );
}

/** @param {Viewer} viewer */
function shownOdds({ odds, oddsAre }) {
  return oddsAre === "shown" ? odds : null;
}

/** @param {Viewer} viewer */
function map(viewer) {
  const { camera } = viewer;
  return el("canvas", {
    class: classes({ map: true, zoomed: camera.zoom > 1 }),
    role: "img",
    tabindex: 0,
    "aria-label": "The map. Arrow keys pan it, and the list of events tells what happens on it.",
    ...camera.gestures(),
    whenAdded: (canvas) => followSize(viewer, canvas),
    whenDrawn: (canvas) => paintOnceAFrame(viewer, canvas),
  });
}

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement) => void} */
function paintOnceAFrame(viewer, canvas) {
  if (viewer.isPaintDue) return;
  viewer.isPaintDue = true;

  requestAnimationFrame(() => {
    viewer.isPaintDue = false;
    const { reel, camera } = viewer;
    const time = wantsStillness() ? reel.settledTurn(viewer.time) : viewer.time;
    paintMap(canvas, { reel, camera, time, risks: shownOdds(viewer)?.falls ?? null });
  });
}

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement) => void} */
function followSize({ camera, visit }, canvas) {
  const measure = () => (camera.room = [canvas.clientWidth, canvas.clientHeight]);
  measure();

  const sizes = new ResizeObserver(() => act(measure));
  sizes.observe(canvas);
  visit.signal.addEventListener("abort", () => sizes.disconnect());
}

/** @param {Viewer} viewer */
function transport(viewer) {
  const { story, reel, time, isPlaying } = viewer;
  const turn = reel.settledTurn(time);
  const { aliens, cities } = reel.after(turn);
  const standing = `${momentName(turn)} · aliens: ${aliens} · ${cities} of ${story.world.cities.length} cities`;
  const status = shownOdds(viewer) ? "The redder a city, the likelier it is to fall" : standing;

  const isOver = time === story.last_turn;
  const buttons = [
    picker("Back", time > reel.start && (() => moveTo(viewer, Math.ceil(time) - 1))),
    picker(isPlaying ? "Pause" : isOver ? "Replay" : "Play", () => playOrPause(viewer), { class: "primary" }),
    picker("Step", !isOver && (() => showTurn(viewer, turnReached(viewer) + 1))),
    picker("Next fight", !isOver && (() => showTurn(viewer, fightAfter(viewer, isPlaying ? time : viewer.stopAt)))),
  ];
  return el(
    "div",
    { class: "stack transport" },
    timeline(viewer, turn),
    el("p", { class: "status" }, status),
    problemLine(viewer.problem),
    el("div", { class: "row centred" }, buttons),
  );
}

/** @param {Viewer} viewer */
function panels(viewer) {
  const { story, reel, time } = viewer;
  const turn = reel.settledTurn(time);
  const odds = shownOdds(viewer);
  const outcome = odds?.summary ?? (time === story.last_turn && story.ending);
  return el(
    "div",
    { class: "stack" },
    el("div", { class: "outcome", role: "status" }, outcome && sectionCard(outcome)),
    el("div", { class: "row centred" }, speedAndZoom(viewer)),
    el("ul", { class: "legend", "aria-label": "Legend" }, odds ? oddsLegend(odds.falls) : legend(story)),
    el("div", { class: "row centred" }, tools(viewer)),
    warnings(story.world.warnings),
    card("Survivors", survivorsChart(reel, turn)),
    card("Events", eventList(viewer, turn)),
  );
}

/** @param {Viewer} viewer */
function speedAndZoom(viewer) {
  const range = { type: "range", min: 0, max: SPEEDS.length - 1, value: viewer.speed };
  const speed = el("input", { ...range, oninput: ({ target }) => (viewer.speed = target.value) });
  return [
    el("label", { class: "row" }, "Speed", speed),
    picker("+", () => viewer.camera.zoomBy(ZOOM_STEP), { "aria-label": "Zoom in", title: "Zoom in" }),
    picker("−", () => viewer.camera.zoomBy(1 / ZOOM_STEP), { "aria-label": "Zoom out", title: "Zoom out" }),
  ];
}

/** @param {Viewer} viewer */
function tools(viewer) {
  const unseeded = { ...viewer.fields, seed: undefined };
  const reseed = () => start("invasion", unseeded, viewer.visit.signal).catch((error) => report(viewer, error));
  return [
    button("New seed", reseed, { class: "small" }),
    linkButton("Set up", addressOf("new/invasion", unseeded)),
    button("Help", () => showHelp("How it goes", viewer.story.help), { class: "small" }),
    button("Link", () => share(viewer), { class: "small" }),
  ];
}

/** @param {Viewer} viewer */
function share(viewer) {
  const title = "A link to this moment";
  if (viewer.fields.upload) {
    const advice = `Only this tab has your map. Send a friend its file, your rules and the seed ${viewer.story.seed}.`;
    return showDialog(title, () => el("p", {}, advice));
  }

  keepMoment(viewer);
  const link = { title, about: "This opens the invasion at this turn.", address: location.hash };
  return shareLink(link, viewer.visit.hello.has_server);
}
