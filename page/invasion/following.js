// Follows an alien, a city or an event: the map marks it, and keeps it in view.

/** @import { StoryEvent } from "../types" */
/** @import { Figure } from "./figures.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Viewer } from "./state.js" */
import { figuresOf } from "./figures.js";
import { FEW_CITIES, sceneOf } from "./scene.js";
import { showTurn } from "./state.js";

/** @typedef {{ alien?: number, city?: number, event?: StoryEvent }} Subject An event comes with its city. */

const MOST_FOUND = 6;
/** In pixels from one city to the next: close enough to read its neighbours' names. */
const PITCH_OF_A_FIND = 56;

/** @type {(viewer: Viewer, subject: Subject) => void} */
function follow(viewer, subject) {
  viewer.subject = subject;
  viewer.camera.isHeld = false;
}

/** @type {(viewer: Viewer, alien: number) => void} */
export function followAlien(viewer, alien) {
  follow(viewer, { alien });
}

/** @type {(viewer: Viewer, city: number) => void} */
export function followCity(viewer, city) {
  follow(viewer, { city });
}

/** @type {(viewer: Viewer, event: StoryEvent) => void} */
export function followEvent(viewer, event) {
  follow(viewer, { event, city: event.city ?? undefined });
  showTurn(viewer, event.turn);
}

/**
 * What the search finds: the alien of that number, and the cities whose names begin with it or else hold it.
 * @type {(viewer: Viewer) => Subject[]}
 */
export function found({ story, search }) {
  const wanted = plain(search.trim());
  if (!wanted) return [];

  const alien = Number(wanted.match(/^(?:alien )?(\d+)$/)?.[1]);
  const names = story.world.cities.map(({ name }) => plain(name));
  /** @param {number} city */
  const rank = (city) => (names[city] === wanted ? 0 : names[city].startsWith(wanted) ? 1 : 2);
  const cities = [...names.keys()].filter((city) => names[city].includes(wanted)).sort((a, b) => rank(a) - rank(b));
  const aliens = alien >= 1 && alien <= story.aliens.length ? [{ alien }] : [];
  return [...cities.slice(0, MOST_FOUND).map((city) => ({ city })), ...aliens];
}

/** @param {string} name Without its capitals and accents. */
function plain(name) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @type {(viewer: Viewer, subject: Subject) => void} */
export function followFind(viewer, subject) {
  const { camera, story } = viewer;
  const closer = PITCH_OF_A_FIND / Math.min(...camera.pitch());
  if (story.world.cities.length > FEW_CITIES && closer > 1) camera.zoomBy(closer);
  viewer.search = "";
  follow(viewer, subject);
}

/** @param {Viewer} viewer Once the player has moved the map, it stays where they put it. */
export function keepInView(viewer) {
  const { subject, camera } = viewer;
  if (!subject || camera.isHeld || camera.zoom === 1) return;

  const scene = sceneOf(viewer);
  const point = whereIs(subject, scene, figuresOf(scene));
  if (point) camera.centreOn(point);
}

/** @type {(subject: Subject, scene: Scene, figures: Figure[]) => number[] | null} A dead alien is where it died. */
export function whereIs({ alien, city }, { reel, time, points }, figures) {
  if (!alien) return city === undefined ? null : points[city];

  const figure = figures.find((one) => one.alien === alien);
  if (figure) return [figure.x, figure.y];
  const { death } = reel.story.aliens[alien - 1];
  return death && death[0] <= reel.settledTurn(time) ? points[death[1]] : null;
}
