// Where each alien is on the canvas within a turn: they travel, meet, fight, and escape or die.

/** @import { Scene } from "./scene.js" */
import { ARRIVED, FIGHT, afterFights } from "./reel.js";
import { between } from "./roads.js";

/** A larger crowd is drawn as these and a count. */
export const MOST_APART = 6;
/** In pixels. A smaller shape could not be told from another. */
const SMALLEST_SHAPE = 3;

/** @typedef {{ city: number, aside: number[], radius: number, rank: number, crowd: number }} Spot */
/**
 * @typedef {object} Motion
 * @property {number} alien
 * @property {number} x
 * @property {number} y
 * @property {number} origin The city that it comes from.
 * @property {"walking" | "teleported" | "escaped"} way
 * @property {number} opacity
 */
/** @typedef {Spot & Motion} Figure */

/** @type {(scene: Scene) => Figure[]} */
export function figuresOf(scene) {
  const { reel, time, odds, points, roadMap, project } = scene;
  const moves = reel.movesAt(time);
  if (!moves || odds) return [];
  const { now, before } = moves;

  const along = time + 1 - now.turn;
  const hasFought = along >= FIGHT;
  const origins = spots(scene, hasFought || !before ? now.met : afterFights(before));
  const destinations = spots(scene, hasFought ? afterFights(now) : now.met);
  const done = Math.min(1, hasFought ? (along - FIGHT) / (1 - FIGHT) : along / ARRIVED);
  const eased = done * done * (3 - 2 * done);

  const teleported = new Set(now.teleported);
  const escaped = new Set(hasFought ? now.beaten.map(([alien]) => alien) : []);
  return [...destinations].map(([alien, to]) => {
    const from = origins.get(alien) ?? to;
    const way = escaped.has(alien) ? "escaped" : teleported.has(alien) ? "teleported" : "walking";

    // A teleport crosses no ground: it fades out here, and in there.
    const isJump = way === "teleported" && !hasFought;
    const share = isJump ? Math.round(eased) : eased;
    const onRoad = way === "walking" && roadMap.along(from.city, to.city, share);
    const [x, y] = onRoad ? project(onRoad) : between(points[from.city], points[to.city], share);
    const [right, down] = between(from.aside, to.aside, share);
    const opacity = isJump ? Math.abs(2 * eased - 1) : 1;
    return { ...to, alien, x: x + right, y: y + down, origin: from.city, way, opacity };
  });
}

/**
 * Those in one city stand around it, so that each can be seen.
 * @type {(scene: Scene, places: [number, number][]) => Map<number, Spot>}
 */
function spots({ unit, reel }, places) {
  /** @type {Map<number, number[]>} */
  const crowds = new Map();
  for (const [alien, city] of places) crowds.get(city)?.push(alien) ?? crowds.set(city, [alien]);

  const smallest = reel.teams.length > 1 ? SMALLEST_SHAPE : 0;
  const byAlien = new Map();
  for (const [city, aliens] of crowds) {
    const apart = Math.min(aliens.length, MOST_APART);
    const radius = Math.max(smallest, unit * (apart === 1 ? 2.2 : 1.8) * (unit < 2 ? 0.7 : 1));
    const reach = apart === 1 ? 0 : radius / Math.sin(Math.PI / apart);
    aliens.forEach((alien, rank) => {
      const angle = (2 * Math.PI * rank) / apart;
      const aside = [-reach * Math.cos(angle), -reach * Math.sin(angle)];
      byAlien.set(alien, { city, aside, radius, rank, crowd: aliens.length });
    });
  }
  return byAlien;
}
