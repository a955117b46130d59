// Paints the aliens within a turn: they travel, meet, fight, and escape or die.

/** @import { Scene } from "./paint.js" */
/** @import { Reel } from "./reel.js" */
/** @import { TurnMoves } from "../types" */
import { CITY, ESCAPE, TELEPORT, cage, disc, ring, teamColour, trail } from "./paint.js";
import { ARRIVED, FIGHT } from "./reel.js";

/** A larger crowd is drawn as these and a count. */
const MOST_APART = 6;
const MOST_TRAILS = 60;

/** @typedef {{ city: number, x: number, y: number, radius: number, rank: number, crowd: number }} Spot */

/**
 * @param {Scene} scene
 * @param {Reel} reel
 * @param {number} time
 */
export function paintAliens(scene, reel, time) {
  const moves = reel.movesAt(time);
  if (!moves) return;
  const { now, before } = moves;
  const along = time + 1 - now.turn;
  const met = spots(scene, now.met);

  if (along < FIGHT) {
    const origins = before ? spots(scene, afterFights(before)) : met;
    paintJourneys(scene, reel, { now, origins, destinations: met, share: along / ARRIVED, isFleeing: false });
    return;
  }

  const share = (along - FIGHT) / (1 - FIGHT);
  paintFights(scene, reel, now, share);
  paintJourneys(scene, reel, {
    now,
    origins: met,
    destinations: spots(scene, afterFights(now)),
    share,
    isFleeing: true,
  });
}

/**
 * @param {TurnMoves} moves
 * @returns {[number, number][]}
 */
function afterFights({ met, beaten }) {
  const refuges = new Map(beaten);
  return met.flatMap(([alien, city]) => {
    const refuge = refuges.get(alien);
    return refuge === null ? [] : [[alien, refuge ?? city]];
  });
}

/**
 * Those in one city stand around it, so that each can be seen.
 * @param {Scene} scene
 * @param {[number, number][]} places
 */
function spots({ points, unit }, places) {
  /** @type {Map<number, number[]>} */
  const crowds = new Map();
  for (const [alien, city] of places) crowds.get(city)?.push(alien) ?? crowds.set(city, [alien]);

  /** @type {Map<number, Spot>} */
  const byAlien = new Map();
  for (const [city, aliens] of crowds) {
    const apart = Math.min(aliens.length, MOST_APART);
    const radius = unit * (apart === 1 ? 2.2 : 1.8);
    const reach = apart === 1 ? 0 : radius / Math.sin(Math.PI / apart);
    aliens.forEach((alien, rank) => {
      const angle = (2 * Math.PI * rank) / apart;
      const [x, y] = [points[city][0] - reach * Math.cos(angle), points[city][1] - reach * Math.sin(angle)];
      byAlien.set(alien, { city, x, y, radius, rank, crowd: aliens.length });
    });
  }
  return byAlien;
}

/**
 * @param {Scene} scene
 * @param {Reel} reel
 * @param {{ now: TurnMoves, origins: Map<number, Spot>, destinations: Map<number, Spot>, share: number, isFleeing: boolean }} stage
 */
function paintJourneys(scene, reel, { now, origins, destinations, share, isFleeing }) {
  const { pen, cities, stands, isInView } = scene;
  const done = Math.min(1, share);
  const eased = done * done * (3 - 2 * done);
  const teleported = new Set(now.teleported);
  const escaped = new Set(isFleeing ? now.beaten.map(([alien]) => alien) : []);
  const hasTrails = teleported.size + escaped.size <= MOST_TRAILS;

  for (const [alien, to] of destinations) {
    const from = origins.get(alien) ?? to;
    if (!isInView(to.city) && !isInView(from.city)) continue;

    // A teleport crosses no ground: it fades out here, and in there.
    const isJump = teleported.has(alien) && !isFleeing;
    const way = isJump ? Math.round(eased) : eased;
    const [x, y] = [from.x + (to.x - from.x) * way, from.y + (to.y - from.y) * way];
    if (hasTrails && isJump) trail(pen, [from.x, from.y], [to.x, to.y], TELEPORT, [2, 6]);
    if (hasTrails && escaped.has(alien)) trail(pen, [from.x, from.y], [x, y], ESCAPE, []);

    pen.globalAlpha = isJump ? Math.abs(2 * eased - 1) : 1;
    paintAlien(scene, alien, reel.story.teams[alien - 1], { ...to, x, y });
    if (escaped.has(alien)) ring(pen, x, y, 1.35 * to.radius, ESCAPE);
    else if (teleported.has(alien)) ring(pen, x, y, 1.35 * to.radius, TELEPORT);
    else if (scene.unit >= 2 && from.city === to.city && !cities[to.city].roads.some(stands))
      cage(pen, x, y, 1.25 * to.radius, CITY);
    pen.globalAlpha = 1;
  }
}

/**
 * @param {Scene} scene
 * @param {number} alien
 * @param {number | null} team
 * @param {Spot} spot
 */
function paintAlien({ pen, points, unit }, alien, team, { city, x, y, radius, rank, crowd }) {
  if (rank < MOST_APART) {
    disc(pen, x, y, unit < 2 ? 0.7 * radius : radius, teamColour(team));
    pen.font = `bold ${Math.round(radius)}px system-ui`;
    pen.fillStyle = "#0d1326";
    if (radius >= 8) pen.fillText(team ? `${team}:${alien}` : String(alien), x, y + 1, 1.8 * radius);
  } else if (rank === crowd - 1 && unit >= 2) {
    pen.font = `bold ${Math.round(Math.max(10, 1.2 * radius))}px system-ui`;
    pen.fillStyle = "#ffffff";
    pen.fillText(String(crowd), points[city][0], points[city][1] + 1);
  }
}

/**
 * @param {Scene} scene
 * @param {Reel} reel
 * @param {TurnMoves} now
 * @param {number} share
 */
function paintFights({ pen, points, unit, isInView }, reel, now, share) {
  for (const city of now.held) ring(pen, points[city][0], points[city][1], unit * (4 + share), CITY);
  if (share >= 1) return;

  const fallen = reel.story.fights.find((fight) => fight.turn === now.turn)?.fallen ?? [];
  const fire = `hsl(${50 - 50 * share} 100% 60% / ${1 - share})`;
  for (const city of fallen.filter(isInView)) disc(pen, points[city][0], points[city][1], unit * (4 + 6 * share), fire);
}
