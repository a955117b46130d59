// Changes a rule or cuts a road, plays the same seed again, and works out the odds.

/** @import { Query } from "../core/address.js" */
/** @import { Story } from "../types" */
/** @import { Viewer } from "./state.js" */
import { ask } from "../core/api.js";
import { wantsStillness } from "../core/device.js";
import { attempt } from "../core/problems.js";
import { redraw } from "../core/render.js";
import { invasionOf, keepInvasion } from "./kept.js";
import { Reel } from "./reel.js";
import { cutsOf, moveTo, nameOf, report } from "./state.js";

/** @type {(viewer: Viewer, key: string, value: string) => Promise<void>} Throws the reason why it will not do. */
export function changeRule(viewer, key, value) {
  return replay(viewer, { [key]: value }, () => 0);
}

/** @type {(viewer: Viewer, key: string) => Promise<void>} */
export function toggleCut(viewer, key) {
  const cuts = cutsOf(viewer.wanted);
  if (!cuts.delete(key)) cuts.add(key);
  return setCuts(viewer, [...cuts]);
}

/** @type {(viewer: Viewer, keys: string[]) => Promise<void>} */
export function setCuts(viewer, keys) {
  /** @param {Story} story Once the last cut is restored, it plays again what that cut had changed. */
  const firstChange = (story) => (story.effect ?? viewer.story.effect)?.first_changed_turn ?? null;
  return attempt(viewer, () => replay(viewer, { cut: keys.join(".") || undefined }, firstChange));
}

/**
 * The old invasion stays in view until the new one is ready. Of several changes in a row, the last has them all.
 * @param {Viewer} viewer
 * @param {Query} changes
 * @param {(story: Story) => number | null} firstChange The turn to play from, unless it stays where it is.
 */
async function replay(viewer, changes, firstChange) {
  const fields = { ...viewer.wanted, ...changes };
  viewer.wanted = fields;
  try {
    const which = invasionOf(fields);
    const story = await ask({ ask: "invasion", which }, viewer.visit.signal);
    const reel = new Reel(story, which, viewer.visit.signal);
    const turn = firstChange(story);
    await reel.prepare(Math.min(turn ?? viewer.time, story.last_turn));
    if (viewer.wanted === fields) begin(viewer, reel, turn);
  } catch (error) {
    if (viewer.wanted !== fields) return;
    viewer.wanted = viewer.fields;
    throw error;
  }
}

/** @type {(viewer: Viewer, reel: Reel, turn: number | null) => void} */
function begin(viewer, reel, turn) {
  const { story } = reel;
  const { subject, showsOdds, isPlaying, time } = viewer;
  Object.assign(viewer, { fields: viewer.wanted, story, reel, odds: { latest: null, isSampling: false } });
  if (subject?.event || (subject?.alien ?? 0) > story.aliens.length) viewer.subject = null;
  keepInvasion(viewer.fields, nameOf(story));

  if (turn === null) moveTo(viewer, time, isPlaying ? story.last_turn : Math.ceil(time), isPlaying);
  else if (showsOdds || wantsStillness()) moveTo(viewer, turn);
  else moveTo(viewer, turn - 1, story.last_turn, true);

  viewer.showsOdds = showsOdds;
  void refineOdds(viewer);
}

/** @param {Viewer} viewer */
export function toggleOdds(viewer) {
  const showsOdds = !viewer.showsOdds;
  moveTo(viewer, Math.ceil(viewer.time));
  viewer.showsOdds = showsOdds;
  return refineOdds(viewer);
}

/** @param {Viewer} viewer It goes on for as long as the odds are wanted, until every trial has been played. */
export async function refineOdds(viewer) {
  const { odds, fields, story } = viewer;
  if (odds.isSampling) return;

  const isWanted = () => viewer.odds === odds && (viewer.showsOdds || story.effect !== null);
  odds.isSampling = true;
  try {
    while (isWanted() && odds.latest?.progress !== null) {
      odds.latest = await ask({ ask: "invasion-odds", which: invasionOf(fields) }, viewer.visit.signal);
      redraw();
    }
  } catch (error) {
    viewer.showsOdds = false;
    report(viewer, error);
  }
  odds.isSampling = false;
}
