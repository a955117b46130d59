// What a tap on the map means.

/** @import { Viewer } from "./state.js" */
import { toggleCut } from "./experiment.js";
import { MOST_APART, figuresOf } from "./figures.js";
import { followAlien, followCity } from "./following.js";
import { between, distance } from "./roads.js";
import { sceneOf } from "./scene.js";

/** In pixels: how far a finger may miss. */
const REACH = 20;
/** A city takes the taps on this share of each short road, and leaves the middle to the road. */
const CITY_SHARE = 0.28;

/** @type {(viewer: Viewer, point: number[]) => () => unknown} It is decided at once, since aliens move on. */
export function meaningOfTap(viewer, point) {
  const scene = sceneOf(viewer);
  const closely = Math.min(REACH, Math.max(2.4 * scene.unit, CITY_SHARE * Math.min(...scene.pitch)));

  const figures = figuresOf(scene).filter(({ rank }) => rank < MOST_APART);
  const [figure, toFigure] = nearest(figures, ({ x, y }) => distance([x, y], point));
  const [city, toCity] = nearest([...scene.points.keys()], (city) => distance(scene.points[city], point));
  const [road, toRoad] = nearest(scene.roads, ({ pieces }) =>
    Math.min(...pieces.map((piece) => distanceToLine(point, piece.map(scene.project)))),
  );

  if (toFigure <= closely) return () => followAlien(viewer, figure.alien);
  if (toCity <= closely) return () => followCity(viewer, city);
  if (toRoad <= Math.min(REACH, toCity)) return () => toggleCut(viewer, road.key);
  if (toCity <= REACH) return () => followCity(viewer, city);
  return () => (viewer.subject = null);
}

/**
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => number} measure
 * @returns {[Thing, number]} Where there are none, the distance is infinite.
 */
function nearest(things, measure) {
  const distances = things.map(measure);
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return [things[distances.indexOf(least)], least];
}

/** @type {(point: number[], line: number[][]) => number} */
function distanceToLine(point, line) {
  const distances = line.slice(1).map((end, step) => {
    const start = line[step];
    const along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1]);
    const share = Math.min(Math.max(along / distance(start, end) ** 2, 0), 1);
    return distance(point, between(start, end, share));
  });
  return Math.min(...distances);
}
