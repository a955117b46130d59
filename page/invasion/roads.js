// Finds each road a way across the map that passes through no other city. All is measured in cells of the grid.

/** @import { Story } from "../types" */

/**
 * @typedef {object} Road All that joins two cities, in either direction.
 * @property {string} key As an address names it.
 * @property {number} from
 * @property {number} to
 * @property {boolean} isOneWay
 * @property {boolean} isShort
 * @property {number[][][]} pieces One line from city to city, or else a loose end at each.
 */

const SHORT_ROAD = 2.3;
/** An alien that stands in a city is smaller than this. */
const CLEARANCE = 0.24;
const CHECKED_EVERY = 0.05;
/** How far the middle of a road may swing aside. The first that is clear is taken. */
const BENDS = [0.42, -0.42, 0.5, -0.5, 0.25, -0.25, 0.7, -0.7, 1, -1, 1.5, -1.5];
const STEPS_IN_A_BEND = 16;
/** A shorter road is easier to follow as a bend. */
const SHORTEST_WRAP = 4;
const LOOSE_END = 0.55;
/** In radians. A loose end that led straight on could lie along another road. */
const LOOSE_END_TURN = 0.4;
/** How far beyond the outermost cities the whole map's view reaches. */
const MARGIN = 0.6;

/** @type {(one: number, other: number) => string} */
export function roadKey(one, other) {
  return `${Math.min(one, other)}-${Math.max(one, other)}`;
}

export class RoadMap {
  /** @type {Map<string, Road>} By key. */
  roads = new Map();
  /** @type {Map<number, number>} By cell, its city. */
  #cities = new Map();
  #size;
  #hasCoordinates;

  /** @param {Story} story */
  constructor({ world, shifts }) {
    this.#size = world.size;
    this.#hasCoordinates = shifts !== null;
    /** By city, where it lies. */
    this.places = world.cities.map(({ at }, city) => at.map((cell, axis) => cell + (shifts?.[city][axis] ?? 0)));
    world.cities.forEach(({ at }, city) => this.#cities.set(this.#cellOf(at), city));

    world.cities.forEach(({ roads }, from) => {
      for (const to of roads) if (to !== from) this.#add(from, to);
    });
  }

  /**
   * Where a traveller is who has come this share of the way between two cities, unless no road joins them.
   * @type {(from: number, to: number, share: number) => number[] | null}
   */
  along(from, to, share) {
    const road = this.roads.get(roadKey(from, to));
    if (!road) return null;

    const reached = (road.from === from ? share : 1 - share) * road.pieces.length;
    const piece = Math.min(Math.floor(reached), road.pieces.length - 1);
    return pointOn(road.pieces[piece], reached - piece);
  }

  /** @type {(from: number, to: number) => void} */
  #add(from, to) {
    const key = roadKey(from, to);
    const known = this.roads.get(key);
    if (known) {
      known.isOneWay &&= known.from === from;
      return;
    }
    const isShort = distance(this.places[from], this.places[to]) < SHORT_ROAD;
    this.roads.set(key, { key, from, to, isOneWay: true, isShort, pieces: this.#route(from, to) });
  }

  /** @type {(from: number, to: number) => number[][][]} */
  #route(from, to) {
    const ends = [from, to];
    const [start, end] = ends.map((city) => this.places[city]);
    if (this.#isClear([start, end], ends)) return [[start, end]];

    const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
    if (this.#wrapsRound(start, end, heading)) return this.#looseEnds(from, to, heading + Math.PI, heading);

    for (const bend of BENDS) {
      const curve = bent(start, end, heading, bend);
      if (this.#isClear(curve, ends)) return [curve];
    }
    return this.#looseEnds(from, to, heading + LOOSE_END_TURN, heading + Math.PI - LOOSE_END_TURN);
  }

  /** @type {(start: number[], end: number[], heading: number) => boolean} From one end of a row or column to the other. */
  #wrapsRound(start, end, heading) {
    if (this.#hasCoordinates || distance(start, end) < SHORTEST_WRAP) return false;

    const isFromEdge = [0, 1].some((axis) => start[axis] === end[axis] && start[1 - axis] * end[1 - axis] === 0);
    const beyond = [stepFrom(start, heading, -1), stepFrom(end, heading, 1)];
    return isFromEdge && beyond.every((place) => !this.#cities.has(this.#cellOf(place)));
  }

  /** @type {(from: number, to: number, fromHeading: number, toHeading: number) => number[][][]} */
  #looseEnds(from, to, fromHeading, toHeading) {
    return [this.#looseEnd(from, fromHeading), this.#looseEnd(to, toHeading).reverse()];
  }

  /** @type {(city: number, heading: number) => number[][]} */
  #looseEnd(city, heading) {
    const place = this.places[city];
    const whole = [place, stepFrom(place, heading, LOOSE_END)];
    return this.#isClear(whole, [city]) ? whole : [place, stepFrom(place, heading, CLEARANCE)];
  }

  /** @type {(line: number[][], ends: number[]) => boolean} Whether it keeps in view, and away from all other cities. */
  #isClear(line, ends) {
    if (!line.every((point) => point.every((at, axis) => at > -MARGIN && at < this.#size[axis] - 1 + MARGIN))) {
      return false;
    }
    const checks = Math.ceil(distance(line[0], line[line.length - 1]) / CHECKED_EVERY);
    for (let check = 1; check <= checks; check++) {
      const point = pointOn(line, check / checks);
      const city = this.#cities.get(this.#cellOf(point));
      if (city !== undefined && !ends.includes(city) && distance(point, this.places[city]) < CLEARANCE) return false;
    }
    return true;
  }

  /** @param {number[]} place It may be a cell outside the grid. */
  #cellOf([x, y]) {
    return Math.round(y) * (this.#size[0] + 2) + Math.round(x);
  }
}

/** @type {(line: number[][], share: number) => number[]} */
export function pointOn(line, share) {
  const reached = share * (line.length - 1);
  const step = Math.min(Math.floor(reached), line.length - 2);
  return between(line[step], line[step + 1], reached - step);
}

/** @type {(from: number[], to: number[], share: number) => number[]} */
export function between([x, y], [toX, toY], share) {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @type {(a: number[], b: number[]) => number} */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @type {(place: number[], heading: number, length: number) => number[]} */
function stepFrom([x, y], heading, length) {
  return [x + length * Math.cos(heading), y + length * Math.sin(heading)];
}

/** @type {(start: number[], end: number[], heading: number, bend: number) => number[][]} */
function bent(start, end, heading, bend) {
  return Array.from({ length: STEPS_IN_A_BEND + 1 }, (_, step) => {
    const share = step / STEPS_IN_A_BEND;
    return stepFrom(between(start, end, share), heading + Math.PI / 2, 4 * share * (1 - share) * bend);
  });
}
