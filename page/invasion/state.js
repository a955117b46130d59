// The invasion's viewer: what it remembers, its clock, and what its buttons do.

/** @import { Query } from "../core/address.js" */
/** @import { Visit } from "../core/frame.js" */
/** @import { InvasionOdds, Story } from "../types" */
/** @import { Subject } from "./following.js" */
import { currentView, keepPlace } from "../core/address.js";
import { ask } from "../core/api.js";
import { wantsStillness } from "../core/device.js";
import { redraw } from "../core/render.js";
import { play } from "../core/sound.js";
import { invasionOf, keepInvasion } from "./kept.js";
import { messageOf } from "../core/problems.js";
import { Camera } from "./camera.js";
import { LANDING, Reel } from "./reel.js";
import { RoadMap } from "./roads.js";

/** Turns a second. */
export const SPEEDS = [0.4, 0.8, 2, 4, 10, 30, 200, 2000];
export const EVENTS_AT_A_TIME = 200;
/** A longer wait for a fight passes faster, and slows as the fight nears. */
const SECONDS_TO_NEXT_FIGHT = 3;
const TURNS_BEFORE_FIGHT = 4;
const PLACE_KEPT_EVERY_MS = 400;
const LONGEST_FRAME_MS = 250;
const AFTER_TROUBLE_MS = 2000;

/**
 * @typedef {object} Viewer
 * @property {Visit} visit
 * @property {Query} fields Those of the form, with the seed and the cuts.
 * @property {Query} wanted The same, with any change that has yet to be answered.
 * @property {Story} story
 * @property {Reel} reel
 * @property {RoadMap} roadMap
 * @property {Camera} camera
 * @property {number} time
 * @property {number} stopAt Time runs until it comes to this.
 * @property {boolean} isPlaying
 * @property {string} speed Its place among the speeds, as its slider gives it.
 * @property {boolean} skipsQuiet
 * @property {{ latest: InvasionOdds | null, isSampling: boolean }} odds
 * @property {boolean} showsOdds
 * @property {Subject | null} subject What is followed.
 * @property {string} search
 * @property {{ problem: string }} ruleChange
 * @property {number} mostEvents
 * @property {boolean} isPaintDue
 * @property {string} problem
 * @property {number} quietUntil After a problem, nothing is fetched before this.
 */

/** @type {(visit: Visit) => Promise<Viewer>} Its query has the form's fields, and the turn that had been reached. */
export async function startViewer(visit) {
  const { turn: reached, ...asked } = visit.query;
  const story = await ask({ ask: "invasion", which: invasionOf(asked) }, visit.signal);
  const fields = { ...asked, seed: story.seed };
  const reel = new Reel(story, invasionOf(fields), visit.signal);
  keepInvasion(fields, nameOf(story));

  const { framing, speed = "1", skipsQuiet = true } = currentView();
  const camera = new Camera(story.world.size, story.shifts !== null);
  if (framing) camera.returnTo(framing);

  const time = within(reel, Number.parseInt(reached ?? "") || (reached === "0" ? 0 : LANDING));
  /** @type {Viewer} */
  const viewer = {
    ...{ visit, fields, wanted: fields, story, reel, roadMap: new RoadMap(story), camera },
    ...{ time, stopAt: time, isPlaying: false, speed, skipsQuiet },
    odds: { latest: null, isSampling: false },
    showsOdds: false,
    subject: null,
    search: "",
    ruleChange: { problem: "" },
    mostEvents: EVENTS_AT_A_TIME,
    isPaintDue: false,
    problem: "",
    quietUntil: 0,
  };

  await fetchAhead(viewer);
  tick(viewer, performance.now());
  const keeping = setInterval(() => keepMoment(viewer), PLACE_KEPT_EVERY_MS);
  visit.signal.addEventListener("abort", () => clearInterval(keeping));
  return viewer;
}

/** @param {Story} story */
export function nameOf({ world, seed }) {
  return `${world.name} · seed ${seed}`;
}

/** @type {(reel: Reel, turn: number) => number} */
function within(reel, turn) {
  return Math.min(Math.max(turn, reel.start), reel.story.last_turn);
}

/** @param {Viewer} viewer The turn from which the next step goes on. */
export function turnReached({ isPlaying, time, stopAt }) {
  return Math.ceil(isPlaying ? time : stopAt);
}

/** @type {(viewer: Viewer, moment: number) => number} */
export function fightAfter({ story }, moment) {
  return story.fights.find(({ turn }) => turn > moment)?.turn ?? story.last_turn;
}

/** @type {(viewer: Viewer, from: number, to?: number, playsOn?: boolean) => void} */
export function moveTo(viewer, from, to = from, playsOn = false) {
  slideTo(viewer, from, to, playsOn);
  keepMoment(viewer);
}

/**
 * For a drag, which leaves the address to the timer: a browser ignores a page that changes it too often.
 * @type {(viewer: Viewer, from: number, to?: number, playsOn?: boolean) => void}
 */
export function slideTo(viewer, from, to = from, playsOn = false) {
  viewer.time = within(viewer.reel, from);
  viewer.stopAt = within(viewer.reel, to);
  viewer.isPlaying = playsOn && viewer.time < viewer.stopAt;
  viewer.showsOdds = false;
}

/** @type {(viewer: Viewer, turn: number) => void} */
export function showTurn(viewer, turn) {
  moveTo(viewer, wantsStillness() ? turn : turn - 1, turn);
}

/** @param {Viewer} viewer */
export function playOrPause(viewer) {
  const { time, story, reel } = viewer;
  if (viewer.isPlaying) moveTo(viewer, Math.ceil(time));
  else moveTo(viewer, time === story.last_turn ? reel.start : time, story.last_turn, true);
}

/** @type {(fields: Query) => Set<string>} The keys of the roads that are cut. */
export function cutsOf({ cut = "" }) {
  return new Set(cut.split(".").filter(Boolean));
}

/** @param {Viewer} viewer */
export function shownOdds({ odds, showsOdds }) {
  return showsOdds ? odds.latest : null;
}

/** @param {Viewer} viewer */
export function keepMoment(viewer) {
  const { fields, camera, speed, skipsQuiet } = viewer;
  keepPlace(
    "invasion",
    { ...fields, turn: String(turnReached(viewer)) },
    { framing: camera.framing(), speed, skipsQuiet },
  );
}

/** @type {(viewer: Viewer, error: unknown) => null} */
export function report(viewer, error) {
  viewer.problem = messageOf(error);
  viewer.quietUntil = performance.now() + AFTER_TROUBLE_MS;
  redraw();
  return null;
}

/** @type {(viewer: Viewer, lastFrame: number) => void} */
function tick(viewer, lastFrame) {
  if (viewer.visit.signal.aborted) return;

  const now = performance.now();
  const mayMove = viewer.time < viewer.stopAt && viewer.reel.movesAt(viewer.time);
  if (mayMove) passTime(viewer, Math.min(now - lastFrame, LONGEST_FRAME_MS));
  if (now >= viewer.quietUntil) fetchAhead(viewer).catch((error) => report(viewer, error));
  requestAnimationFrame(() => tick(viewer, now));
}

/** @param {Viewer} viewer */
function turnsASecond(viewer) {
  const { time, speed, skipsQuiet } = viewer;
  const hurry = (fightAfter(viewer, time) - time - TURNS_BEFORE_FIGHT) / SECONDS_TO_NEXT_FIGHT;
  return Math.max(SPEEDS[Number(speed)], skipsQuiet && viewer.isPlaying ? hurry : 0);
}

/** @param {Viewer} viewer */
export function isSkipping(viewer) {
  return turnsASecond(viewer) > SPEEDS[Number(viewer.speed)];
}

/** @type {(viewer: Viewer, milliseconds: number) => void} */
function passTime(viewer, milliseconds) {
  const { story, reel, time: before } = viewer;
  viewer.time = Math.min(viewer.stopAt, before + (milliseconds * turnsASecond(viewer)) / 1000);
  if (viewer.time === story.last_turn) viewer.isPlaying = false;

  const [from, to] = [reel.settledTurn(before), reel.settledTurn(viewer.time)];
  if (story.fights.some(({ turn }) => from < turn && turn <= to)) play("blast");
  redraw();
}

/** @param {Viewer} viewer */
async function fetchAhead(viewer) {
  if (!(await viewer.reel.prepare(viewer.time))) return;
  viewer.problem = "";
  redraw();
}
