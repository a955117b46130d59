// An invasion at any moment. Time runs in turns: turn 3 takes from 2 to 3, and the landing is at -1.

/** @import { InvasionRequest, Story, TurnMoves } from "../types" */
import { ask } from "../core/api.js";

export const LANDING = -1;
/** Within a turn, the aliens have arrived by the first of these, and fight at the second. */
export const ARRIVED = 0.5;
export const FIGHT = 0.7;
const MOST_POSITIONS_KEPT = 1_000_000;
const TURNS_IN_HAND = 12;

/** @typedef {{ number: number | null, landed: number, deaths: number[] }} Team Its deaths are turns, in order. */

/** @type {(moves: TurnMoves) => [number, number][]} Each alien that lives on, and its city. */
export function afterFights({ met, beaten }) {
  const refuges = new Map(beaten);
  return met.flatMap(([alien, city]) => {
    const refuge = refuges.get(alien);
    return refuge === null ? [] : [[alien, refuge ?? city]];
  });
}

/** @type {(story: Story) => Team[]} Without teams, all the aliens are counted as one. */
function teamsOf({ aliens }) {
  /** @type {Map<number | null, Team>} */
  const teams = new Map();
  for (const { team: number, death } of aliens) {
    const team = teams.get(number) ?? { number, landed: 0, deaths: [] };
    teams.set(number, team);
    team.landed += 1;
    if (death) team.deaths.push(death[0]);
  }
  for (const { deaths } of teams.values()) deaths.sort((a, b) => a - b);
  return [...teams.values()];
}

export class Reel {
  /** @type {Map<number, TurnMoves>} */
  #turns = new Map();
  #isFetching = false;
  #which;
  #signal;

  /**
   * @param {Story} story
   * @param {InvasionRequest} which
   * @param {AbortSignal} signal
   */
  constructor(story, which, signal) {
    this.story = story;
    this.teams = teamsOf(story);
    this.#which = which;
    this.#signal = signal;
    /** Before the landing's fights, if it has any. */
    this.start = story.fights[0]?.turn === 0 ? LANDING : 0;
    /** By city, the turn on which it falls. */
    this.falls = story.world.cities.map(() => Infinity);
    for (const { turn, fallen } of story.fights) for (const city of fallen) this.falls[city] = turn;
  }

  /**
   * The last turn whose fights have been seen by this time.
   * @param {number} time
   */
  settledTurn(time) {
    return Math.floor(time + 1 - FIGHT);
  }

  /** @param {number} turn */
  standingAfter(turn) {
    return (this.story.fights.findLast((fight) => fight.turn <= turn) ?? this.story).standing;
  }

  /** @type {(alien: number, turn: number) => number} Those that it has left after this turn. */
  livesOf(alien, turn) {
    const { escapes, death } = this.story.aliens[alien - 1];
    return death && death[0] <= turn ? 0 : this.story.lives - escapes.filter((escape) => escape <= turn).length;
  }

  /** @param {number} turn Each living alien and its city, unless that turn has yet to be fetched. */
  placesAfter(turn) {
    const moves = this.#turns.get(Math.max(0, turn));
    if (!moves) return [];
    return turn === LANDING ? moves.met : afterFights(moves);
  }

  /**
   * The moves of the turn under way at this time, and of the one before, unless they have yet to come.
   * @param {number} time
   */
  movesAt(time) {
    const turn = Math.max(0, Math.ceil(time));
    const now = this.#turns.get(turn);
    const before = this.#turns.get(turn - 1);
    return now && (before || turn === 0) ? { now, before } : null;
  }

  /**
   * Fetches what this time, or one just after it, lacks. Says whether there was anything.
   * @param {number} time
   */
  async prepare(time) {
    const first = Math.max(0, Math.ceil(time) - 1);
    const last = Math.min(this.story.last_turn, first + TURNS_IN_HAND);
    let from = first;
    while (from <= last && this.#turns.has(from)) from += 1;
    if (from > last || this.#isFetching) return false;

    this.#isFetching = true;
    try {
      const turns = await ask({ ask: "invasion-turns", which: this.#which, from }, this.#signal);
      if (this.#turns.size * this.story.aliens.length > MOST_POSITIONS_KEPT) this.#forgetFarFrom(first);
      for (const moves of turns) this.#turns.set(moves.turn, moves);
    } finally {
      this.#isFetching = false;
    }
    return true;
  }

  /** @param {number} turn */
  #forgetFarFrom(turn) {
    for (const kept of this.#turns.keys()) if (Math.abs(kept - turn) > TURNS_IN_HAND) this.#turns.delete(kept);
  }
}
