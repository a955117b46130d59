// Paints an invasion's map at one moment: its roads, cities and ruins, and then its aliens.

/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./paint.js" */
/** @import { Reel } from "./reel.js" */
import { paintAliens } from "./aliens.js";
import { CITY, RUIN, cross, disc, riskScale } from "./paint.js";

/** In pixels from one city to the next. Closer together than this, roads would be a haze. */
const PITCH_FOR_ROADS = 16;
const PITCH_FOR_LONG_ROADS = 30;
/** With more, the long roads are many, and are kept faint. */
const FEW_CITIES = 100;
/** In cells. */
const SHORT_ROAD = 2.3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ reel: Reel, camera: Camera, time: number, risks: number[] | null }} picture
 *   `risks` has each city's chance of falling, while the odds are shown.
 */
export function paintMap(canvas, { reel, camera, time, risks }) {
  const [width, height] = camera.room;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round" });

  const pitch = camera.pitch();
  const points = camera.project(reel.story.world.cities.map((city) => city.at));
  const settled = risks ? -1 : reel.settledTurn(time);
  const [across, down] = pitch;
  /** @type {Scene} */
  const scene = {
    pen,
    points,
    pitch,
    width,
    unit: Math.min(Math.max(1, Math.min(across, down) / 10), 6),
    cities: reel.story.world.cities,
    stands: (city) => reel.falls[city] > settled,
    isInView: (city) => {
      const [x, y] = points[city];
      return x > -across && x < width + across && y > -down && y < height + down;
    },
  };

  if (Math.min(across, down) >= PITCH_FOR_ROADS) paintRoads(scene);
  paintCities(scene, risks);
  if (across >= 28 && down >= 36) paintNames(scene);
  if (!risks) paintAliens(scene, reel, time);
}

/** @param {Scene} scene */
function paintRoads({ pen, points, pitch, unit, cities, stands, isInView }) {
  const [short, long, arrows] = [new Path2D(), new Path2D(), new Path2D()];
  cities.forEach(({ at, roads }, from) => {
    if (!stands(from) || !isInView(from)) return;
    for (const to of roads.filter((to) => stands(to) && to !== from)) {
      const [[x, y], [toX, toY]] = [points[from], points[to]];
      const isShort = Math.hypot(at[0] - cities[to].at[0], at[1] - cities[to].at[1]) < SHORT_ROAD;
      const path = isShort ? short : long;
      path.moveTo(x, y);
      path.lineTo(toX, toY);
      if (isShort && unit >= 2 && !cities[to].roads.includes(from)) addArrow(arrows, points[from], points[to], unit);
    }
  });

  if (Math.min(...pitch) >= PITCH_FOR_LONG_ROADS) {
    Object.assign(pen, { lineWidth: 1, strokeStyle: cities.length > FEW_CITIES ? "#4a5a8848" : "#4a5a88a0" }).stroke(
      long,
    );
  }
  Object.assign(pen, { lineWidth: unit / 3, strokeStyle: "#4a5a88" }).stroke(short);
  Object.assign(pen, { fillStyle: "#8293c4" }).fill(arrows);
}

/**
 * @param {Path2D} path
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} size
 */
function addArrow(path, [x, y], [toX, toY], size) {
  const angle = Math.atan2(toY - y, toX - x);
  /** @type {(turn: number) => [number, number]} */
  const corner = (turn) => [
    (x + toX) / 2 + size * Math.cos(angle + turn),
    (y + toY) / 2 + size * Math.sin(angle + turn),
  ];
  path.moveTo(...corner(0));
  path.lineTo(...corner(2.3));
  path.lineTo(...corner(-2.3));
}

/**
 * From far off a ruin, or a risk, fills its whole cell, so that it is what stands out.
 * @param {Scene} scene
 * @param {number[] | null} risks
 */
function paintCities({ pen, points, pitch, unit, stands, isInView }, risks) {
  const [across, down] = pitch;
  const riskColour = riskScale(risks ?? []).colour;
  const isFar = Math.min(across, down) < PITCH_FOR_ROADS;
  points.forEach(([x, y], city) => {
    if (!isInView(city)) return;
    if (isFar && (risks || !stands(city))) {
      pen.fillStyle = risks ? riskColour(risks[city]) : RUIN;
      pen.fillRect(x - across / 2, y - down / 2, across * 0.92, down * 0.92);
    } else if (risks) {
      disc(pen, x, y, 2.4 * unit, riskColour(risks[city]));
      pen.font = `bold ${Math.round(1.9 * unit)}px system-ui`;
      pen.fillStyle = "#0d1326";
      if (unit > 4) pen.fillText(String(Math.round(100 * risks[city])), x, y + 1);
    } else if (stands(city)) {
      disc(pen, x, y, isFar ? 0.8 : unit, isFar ? "#4a5a88" : CITY);
    } else {
      cross(pen, x, y, 1.3 * unit + 1, RUIN);
    }
  });
}

/** @param {Scene} scene */
function paintNames({ pen, points, pitch: [across], unit, width, cities, stands, isInView }) {
  // Close together, names go above and below by turns, which gives each twice the room.
  const isStaggered = across < 62;
  pen.font = `${across < 50 ? 10 : 12}px system-ui`;
  cities.forEach(({ name, at }, city) => {
    if (!isInView(city)) return;
    const [x, y] = points[city];
    const half = Math.min(pen.measureText(name).width, (isStaggered ? 2 * across : across) - 4) / 2;
    const within = x > 0 && x < width ? Math.min(Math.max(x, half + 3), width - half - 3) : x;
    const side = isStaggered && at[0] % 2 === 0 ? -1 : 1;
    pen.fillStyle = stands(city) ? "#c3cdeb" : "#f0988c";
    pen.fillText(name, within, y + side * (2.4 * unit + 8), 2 * half);
  });
}
