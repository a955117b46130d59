// Paints the aliens, with their lives and their fights.

/** @import { Figure } from "./figures.js" */
/** @import { Scene } from "./scene.js" */
import { MOST_APART } from "./figures.js";
import { CITY, ESCAPE, NIGHT, TELEPORT, cage, disc, lifeBar, ring, trail } from "./paint.js";
import { FIGHT } from "./reel.js";
import { roadKey } from "./roads.js";
import { paintBody } from "./teams.js";

const MOST_TRAILS = 60;

/** @type {(pen: CanvasRenderingContext2D, scene: Scene, figures: Figure[]) => void} */
export function paintAliens(pen, scene, figures) {
  const { points, isInView } = scene;
  paintFights(pen, scene);

  const leapers = figures.filter(({ way }) => way !== "walking");
  for (const { way, origin, city, x, y } of leapers.length <= MOST_TRAILS ? leapers : []) {
    if (way === "escaped") trail(pen, points[origin], [x, y], ESCAPE, []);
    else trail(pen, points[origin], points[city], TELEPORT, [2, 6]);
  }

  for (const figure of figures.filter(({ city, origin }) => isInView(city) || isInView(origin))) {
    pen.globalAlpha = figure.opacity;
    if (figure.rank < MOST_APART) paintAlien(pen, scene, figure);
    else if (figure.rank === figure.crowd - 1 && scene.unit >= 2) paintCount(pen, scene, figure);
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene, figure: Figure) => void} */
function paintAlien(pen, scene, { alien, city, origin, way, x, y, radius }) {
  const { reel, time, unit } = scene;
  const { lives, aliens } = reel.story;
  paintBody(pen, x, y, radius, aliens[alien - 1].team);
  if (radius >= 8) {
    pen.font = `bold ${Math.round(radius)}px system-ui`;
    pen.fillStyle = NIGHT;
    pen.fillText(String(alien), x, y + 1, 1.4 * radius);
  }

  if (way !== "walking") ring(pen, x, y, 1.45 * radius, way === "escaped" ? ESCAPE : TELEPORT);
  else if (unit >= 2 && origin === city && isTrapped(scene, city)) cage(pen, x, y, 1.3 * radius, CITY);

  const left = reel.livesOf(alien, reel.settledTurn(time));
  if (lives > 1) lifeBar(pen, x, y - 1.45 * radius - 2, radius, left, lives);
}

/** @type {(scene: Scene, city: number) => boolean} */
function isTrapped({ cities, cuts, stands }, city) {
  return !cities[city].roads.some((to) => stands(to) && !cuts.has(roadKey(city, to)));
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene, figure: Figure) => void} */
function paintCount(pen, { points }, { city, radius, crowd }) {
  pen.font = `bold ${Math.round(Math.max(10, 1.2 * radius))}px system-ui`;
  pen.fillStyle = "#ffffff";
  pen.fillText(String(crowd), points[city][0], points[city][1] + 1);
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene) => void} */
function paintFights(pen, { reel, time, points, unit, isInView }) {
  const now = reel.movesAt(time)?.now;
  if (!now) return;
  const share = (time + 1 - now.turn - FIGHT) / (1 - FIGHT);
  if (share < 0) return;

  for (const city of now.held) ring(pen, points[city][0], points[city][1], unit * (4 + share), CITY);
  if (share >= 1) return;

  const fallen = reel.story.fights.find((fight) => fight.turn === now.turn)?.fallen ?? [];
  const fire = `hsl(${50 - 50 * share} 100% 60% / ${1 - share})`;
  for (const city of fallen.filter(isInView)) disc(pen, points[city][0], points[city][1], unit * (4 + 6 * share), fire);
}
