// The map at one moment, in pixels: what is painted, and what a tap can land on.

/** @import { CityPicture, InvasionOdds } from "../types" */
/** @import { Reel } from "./reel.js" */
/** @import { Road, RoadMap } from "./roads.js" */
/** @import { Viewer } from "./state.js" */
import { wantsStillness } from "../core/device.js";
import { cutsOf, shownOdds } from "./state.js";

/** In pixels from one city to the next. Closer together than this, roads would be a haze. */
const PITCH_FOR_ROADS = 16;
const PITCH_FOR_LONG_ROADS = 30;
/** With more, the long roads are many, and are kept faint. */
export const FEW_CITIES = 100;

/**
 * @typedef {object} Scene
 * @property {Reel} reel
 * @property {number} time
 * @property {InvasionOdds | null} odds While they are shown, there are no aliens and no ruins.
 * @property {CityPicture[]} cities
 * @property {RoadMap} roadMap
 * @property {Road[]} roads Those that are drawn.
 * @property {Set<string>} cuts
 * @property {(place: number[]) => number[]} project From the grid to the canvas.
 * @property {number[][]} points By city, its place on the canvas.
 * @property {number[]} pitch The pixels from one cell to the next, across and down.
 * @property {number[]} room The canvas's width and height.
 * @property {number} unit A city's radius, by which all else is sized.
 * @property {boolean} isFar Whether it is too small for roads.
 * @property {(city: number) => boolean} stands
 * @property {(city: number) => boolean} isInView
 */

/** @param {Viewer} viewer With reduced motion, nobody is seen between two cities. */
function shownTime({ reel, time }) {
  return wantsStillness() ? reel.settledTurn(time) : time;
}

/** @type {(viewer: Viewer) => Scene} */
export function sceneOf(viewer) {
  const { reel, camera, roadMap } = viewer;
  const { cities } = reel.story.world;
  const [time, odds, cuts] = [shownTime(viewer), shownOdds(viewer), cutsOf(viewer.wanted)];
  const settled = odds ? -1 : reel.settledTurn(time);

  const [pitch, room, project] = [camera.pitch(), camera.room, camera.projection()];
  const points = roadMap.places.map(project);
  /** @param {number} city */
  const isInView = (city) => points[city].every((at, axis) => at > -pitch[axis] && at < room[axis] + pitch[axis]);

  const closest = Math.min(...pitch);
  const hasFew = cities.length <= FEW_CITIES;
  const isFar = closest < PITCH_FOR_ROADS && !hasFew;
  const hasLongRoads = hasFew || closest >= PITCH_FOR_LONG_ROADS;
  /** @param {Road} road */
  const isDrawn = ({ key, from, to, isShort }) =>
    cuts.has(key) || (!isFar && (isShort || hasLongRoads) && (isInView(from) || isInView(to)));

  return {
    ...{ reel, time, odds, cities, roadMap, cuts, project, points, pitch, room, isFar, isInView },
    roads: [...roadMap.roads.values()].filter(isDrawn),
    unit: Math.min(Math.max(hasFew ? 2.4 : 1, closest / 10), 6),
    stands: (city) => reel.falls[city] > settled,
  };
}
