// Paints an invasion's map: its roads, cities and ruins, its aliens, and whatever is followed.

/** @import { Scene } from "./scene.js" */
/** @import { Subject } from "./following.js" */
import { paintAliens } from "./aliens.js";
import { figuresOf } from "./figures.js";
import { whereIs } from "./following.js";
import { paintNames } from "./names.js";
import {
  CITY,
  CUT,
  FOLLOWED,
  NIGHT,
  RUIN,
  arrowhead,
  cross,
  disc,
  followedRadius,
  ring,
  riskColour,
  snip,
} from "./paint.js";
import { pointOn } from "./roads.js";
import { FEW_CITIES } from "./scene.js";

const ROAD = "#6577ad";
const LOST_ROAD = "#6577ad38";
const ARROW = "#9fb0e0";

/** @type {(canvas: HTMLCanvasElement, scene: Scene, subject: Subject | null) => void} */
export function paintMap(canvas, scene, subject) {
  const [width, height] = scene.room;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });

  paintRoads(pen, scene);
  paintCuts(pen, scene);
  paintCities(pen, scene);
  paintNames(pen, scene, subject?.city);

  const figures = figuresOf(scene);
  if (!scene.odds) paintAliens(pen, scene, figures);

  const point = subject && whereIs(subject, scene, figures);
  if (point) ring(pen, point[0], point[1], followedRadius(scene.unit), FOLLOWED);
}

/** @type {(path: Path2D, line: number[][]) => void} */
function addLine(path, line) {
  line.forEach(([x, y], step) => (step === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene) => void} A ruin's roads stay, faintly, so that they can be cut. */
function paintRoads(pen, { roads, cuts, project, unit, cities, stands }) {
  const [plain, faint, lost, marks] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  for (const { from, to, isShort, isOneWay, pieces } of roads.filter(({ key }) => !cuts.has(key))) {
    const lines = pieces.map((piece) => piece.map(project));
    const isLost = !stands(from) || !stands(to);
    const isPlain = isShort || cities.length <= FEW_CITIES;
    for (const line of lines) addLine(isLost ? lost : isPlain ? plain : faint, line);
    if (isLost || !isPlain || unit < 2) continue;

    if (isOneWay) for (const line of lines) arrowhead(marks, pointOn(line, 0.62), pointOn(line, 0.65), 1.1 * unit);
    if (lines.length > 1) for (const tip of [lines[0][1], lines[1][0]]) addDot(marks, tip, 0.4 * unit);
  }

  Object.assign(pen, { lineWidth: 1, strokeStyle: LOST_ROAD }).stroke(lost);
  Object.assign(pen, { lineWidth: 1, strokeStyle: "#6577ad60" }).stroke(faint);
  Object.assign(pen, { lineWidth: Math.max(1, unit / 2.5), strokeStyle: ROAD }).stroke(plain);
  Object.assign(pen, { fillStyle: ARROW }).fill(marks);
}

/** @type {(path: Path2D, point: number[], radius: number) => void} */
function addDot(path, [x, y], radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(pen: CanvasRenderingContext2D, scene: Scene) => void} */
function paintCuts(pen, { roads, cuts, project, unit }) {
  for (const piece of roads.filter(({ key }) => cuts.has(key)).flatMap((road) => road.pieces)) {
    const line = piece.map(project);
    const path = new Path2D();
    addLine(path, line);
    pen.setLineDash([2, 5]);
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: CUT }).stroke(path);
    pen.setLineDash([]);

    const [x, y] = pointOn(line, 0.5);
    snip(pen, x, y, Math.max(6, 1.7 * unit), CUT);
  }
}

/**
 * From far off a ruin, or a risk, fills its whole cell, so that it is what stands out.
 * @type {(pen: CanvasRenderingContext2D, scene: Scene) => void}
 */
function paintCities(pen, { points, pitch: [across, down], unit, odds, isFar, stands, isInView }) {
  points.forEach(([x, y], city) => {
    if (!isInView(city)) return;
    const chance = odds?.falls[city][0] ?? 0;
    if (isFar && (odds || !stands(city))) {
      pen.fillStyle = odds ? riskColour(chance, odds.span) : RUIN;
      pen.fillRect(x - across / 2, y - down / 2, across * 0.92, down * 0.92);
    } else if (odds) {
      disc(pen, x, y, 2.4 * unit, riskColour(chance, odds.span));
      pen.font = `bold ${Math.round(1.9 * unit)}px system-ui`;
      pen.fillStyle = NIGHT;
      if (unit > 4 && odds.span) pen.fillText(String(Math.round(100 * chance)), x, y + 1);
    } else if (stands(city)) {
      disc(pen, x, y, isFar ? 0.8 : unit, isFar ? "#4a5a88" : CITY);
    } else {
      cross(pen, x, y, 1.3 * unit + 1, RUIN);
    }
  });
}
