// Paints the names of as many cities as have room for one.

/** @import { Scene } from "./scene.js" */
import { FOLLOWED, NIGHT, followedRadius } from "./paint.js";
import { FEW_CITIES } from "./scene.js";

/** In pixels from one city to the next, on a map of more than a few. */
const PITCH_FOR_NAMES = 32;
const PITCH_FOR_A_ROW_OF_NAMES = 48;
const PITCH_FOR_LARGE_NAMES = 68;
const NARROWEST = 54;

/** @type {(pen: CanvasRenderingContext2D, scene: Scene, followed?: number) => void} */
export function paintNames(pen, { points, pitch, unit, room: [width, height], cities, stands, isInView }, followed) {
  const hasRoom = cities.length <= FEW_CITIES || Math.min(...pitch) >= PITCH_FOR_NAMES;
  const others = hasRoom ? [...cities.keys()].filter((city) => city !== followed && isInView(city)) : [];
  // Close together, names go above and below by turns, which gives each twice the room.
  const isStaggered = pitch[0] < PITCH_FOR_A_ROW_OF_NAMES;
  const widest = isStaggered ? Math.max(NARROWEST, 2 * pitch[0] - 6) : pitch[0] - 4;
  const size = pitch[0] < PITCH_FOR_LARGE_NAMES ? 10 : 12;
  pen.font = `${size}px system-ui`;

  /** @type {{ x: number, y: number, half: number }[]} */
  const taken = others.map((city) => ({ x: points[city][0], y: points[city][1], half: 0 }));
  for (const city of followed === undefined ? others : [followed, ...others]) {
    const { name, at } = cities[city];
    const half = Math.min(pen.measureText(name).width, widest) / 2;
    const [cityX, cityY] = points[city];
    const x = cityX > 0 && cityX < width ? Math.min(Math.max(cityX, half + 3), width - half - 3) : cityX;

    const side = isStaggered && at[0] % 2 === 0 ? -1 : 1;
    const reach = city === followed ? followedRadius(unit) + 8 : 2.9 * unit + size / 2 + 1;
    /** @param {number} y */
    const isFree = (y) =>
      taken.every((one) => Math.abs(one.y - y) >= size || Math.abs(one.x - x) >= one.half + half + 2);
    const heights = [cityY + side * reach, cityY - side * reach].filter((y) => y > size / 2 && y < height - size / 2);
    const y = city === followed ? heights[0] : heights.find(isFree);
    if (y === undefined || cityY < 0 || cityY > height) continue;

    taken.push({ x, y, half });
    Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 3 }).strokeText(name, x, y, 2 * half);
    pen.fillStyle = city === followed ? FOLLOWED : stands(city) ? "#c3cdeb" : "#f0988c";
    pen.fillText(name, x, y, 2 * half);
  }
}
