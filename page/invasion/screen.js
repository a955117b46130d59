// Draws the invasion's viewer: the map, its buttons, and the panels beside it.

/** @import { Opener } from "../core/frame.js" */
/** @import { Viewer } from "./state.js" */
import { addressOf } from "../core/address.js";
import { card, problemLine, sectionCard, showHelp, warnings } from "../core/parts.js";
import { button, linkButton, picker } from "../core/press.js";
import { act, classes, el } from "../core/render.js";
import { soundButton } from "../core/sound.js";
import { start } from "../core/start.js";
import { survivorsChart } from "./chart.js";
import { refineOdds, toggleOdds } from "./experiment.js";
import { keepInView } from "./following.js";
import { share } from "./link.js";
import { paintMap } from "./map.js";
import { cutsCard, finder, subjectCard } from "./notes.js";
import { eventList, legend, momentName, oddsLegend, timeline } from "./panels.js";
import { rulesCard } from "./rules.js";
import { sceneOf } from "./scene.js";
import { SPEEDS, fightAfter, isSkipping, moveTo, playOrPause, report } from "./state.js";
import { nameOf, showTurn, shownOdds, startViewer, turnReached } from "./state.js";
import { meaningOfTap } from "./tapping.js";

const ZOOM_STEP = 1.6;

/** @type {Opener} */
export async function openInvasion(visit) {
  const viewer = await startViewer(visit);
  void refineOdds(viewer);
  return { view: () => view(viewer) };
}

/** @param {Viewer} viewer */
function view(viewer) {
  const about = el("p", { class: "muted" }, nameOf(viewer.story));
  const odds = button("Odds", () => toggleOdds(viewer), { class: "small", "aria-pressed": viewer.showsOdds });
  const theatre = el("div", { class: "theatre" }, map(viewer), transport(viewer), aids(viewer));
  return el(
    "div",
    { class: "stack viewer-screen" },
    el("div", { class: "row viewer-title" }, el("div", { class: "grow" }, el("h1", {}, "Invasion"), about), odds),
    el("div", { class: "viewer" }, theatre, notes(viewer), panels(viewer)),
  );
}

/** @param {Viewer} viewer */
function map(viewer) {
  const { camera, visit } = viewer;
  const canvas = el("canvas", {
    class: classes({ map: true, zoomed: camera.zoom > 1 }),
    role: "img",
    tabindex: 0,
    "aria-label":
      "The map. Arrow keys pan it. The list of events tells what happens, and finding a city lists its roads.",
    ...camera.gestures((point) => meaningOfTap(viewer, point), visit.signal),
    whenAdded: (canvas) => followSize(viewer, canvas),
    whenDrawn: (canvas) => paintOnceAFrame(viewer, canvas),
  });
  const skipping = isSkipping(viewer) && el("p", { class: "skipping" }, "Skipping quiet turns");
  return el("div", { class: "battlefield" }, canvas, skipping);
}

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement) => void} */
function paintOnceAFrame(viewer, canvas) {
  if (viewer.isPaintDue) return;
  viewer.isPaintDue = true;

  requestAnimationFrame(() => {
    viewer.isPaintDue = false;
    keepInView(viewer);
    paintMap(canvas, sceneOf(viewer), viewer.subject);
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
  const status = shownOdds(viewer)?.caption ?? `${momentName(turn)} · ${reel.standingAfter(turn)}`;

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

/** @param {Viewer} viewer What a tap or the end of the invasion has to say. */
function notes(viewer) {
  const { story, reel, time, showsOdds } = viewer;
  const odds = shownOdds(viewer);
  const isRefining = showsOdds && odds?.progress !== null;
  const ending = time === story.last_turn && story.ending && sectionCard(story.ending);
  const progress = isRefining && !story.effect && el("small", {}, odds?.progress ?? "Sampling…");
  const outcome = showsOdds ? [odds?.summary.map(sectionCard), progress] : ending;
  const isIdle = !outcome && !viewer.subject && !story.effect;
  return el(
    "div",
    { class: "stack findings" },
    isIdle && el("p", { class: "muted what-to-tap" }, story.invitation),
    odds && el("ul", { class: "legend", "aria-label": "Legend" }, oddsLegend(odds)),
    subjectCard(viewer, reel.settledTurn(time)),
    cutsCard(viewer),
    el("div", { class: "stack outcome", role: "status", "aria-busy": isRefining }, outcome),
  );
}

/** @param {Viewer} viewer What helps to read the map. */
function aids(viewer) {
  return el(
    "div",
    { class: "stack aids" },
    !shownOdds(viewer) && el("ul", { class: "legend", "aria-label": "Legend" }, legend(viewer.reel)),
    el("div", { class: "row" }, pace(viewer), zoom(viewer)),
  );
}

/** @param {Viewer} viewer */
function panels(viewer) {
  const { story, reel, time } = viewer;
  const turn = reel.settledTurn(time);
  return el(
    "div",
    { class: "stack panels" },
    rulesCard(viewer),
    finder(viewer),
    el("div", { class: "row centred" }, tools(viewer), soundButton({ class: "small" })),
    warnings(story.world.warnings),
    card("Survivors", survivorsChart(reel, turn)),
    card("Events", eventList(viewer, turn)),
  );
}

/** @param {Viewer} viewer */
function pace(viewer) {
  const range = { type: "range", min: 0, max: SPEEDS.length - 1, value: viewer.speed };
  const speed = el("input", { ...range, oninput: ({ target }) => (viewer.speed = target.value) });
  const toggle = { type: "checkbox", role: "switch", checked: viewer.skipsQuiet };
  const skip = el("input", { ...toggle, onchange: ({ target }) => (viewer.skipsQuiet = target.checked) });
  return [el("label", { class: "row" }, "Skip quiet turns", skip), el("label", { class: "row grow" }, "Speed", speed)];
}

/** @param {Viewer} viewer */
function zoom({ camera }) {
  /** @param {string} name */
  const look = (name) => ({ class: "round", "aria-label": name, title: name });
  const zoomIn = picker("+", () => camera.zoomBy(ZOOM_STEP), look("Zoom in"));
  const zoomOut = picker("−", () => camera.zoomBy(1 / ZOOM_STEP), look("Zoom out"));
  return el("div", { class: "row zoom" }, "Zoom", zoomIn, zoomOut);
}

/** @param {Viewer} viewer */
function tools(viewer) {
  const { fields, story, visit } = viewer;
  const uncut = { ...fields, seed: undefined, cut: undefined };
  // A generated world changes with its seed, and has other roads.
  const again = story.is_generated ? uncut : { ...uncut, cut: fields.cut };
  const reseed = () => start("invasion", again, visit.signal).catch((error) => report(viewer, error));
  return [
    button("New seed", reseed, { class: "small" }),
    linkButton("Set up", addressOf("new/invasion", uncut)),
    button("Help", () => showHelp("How it goes", story.help), { class: "small" }),
    button("Link", () => share(viewer), { class: "small" }),
  ];
}
