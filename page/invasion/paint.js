// The colours and small shapes that the map and its legend share.

export const NIGHT = "#0d1326";
export const CITY = "#dbe4ff";
export const RUIN = "#ff5a47";
export const TELEPORT = "#62d4f5";
export const ESCAPE = "#ffb347";
export const CUT = "#ffc83d";
export const FOLLOWED = "#ffffff";
const LIFE = "#ff8fa8";
const LOST_LIFE = "#4a5270";
/** More than these are a bar with no gaps. */
const LIVES_APART = 5;

/**
 * From blue for the least chance to red for the most, which most colour-blind eyes can follow too.
 * @type {(chance: number, span: number[] | null) => string} With no span, the cities are all alike.
 */
export function riskColour(chance, span) {
  if (!span) return CITY;
  const share = (chance - span[0]) / (span[1] - span[0]);
  return `hsl(${share < 0.5 ? 210 : 8} 95% ${92 - 32 * Math.abs(2 * share - 1)}%)`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
export function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {typeof disc} */
export function ring(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, radius / 7) }).stroke();
}

/** @type {typeof disc} */
export function cross(pen, x, y, radius, colour) {
  pen.beginPath();
  for (const slope of [1, -1]) {
    pen.moveTo(x - radius, y - slope * radius);
    pen.lineTo(x + radius, y + slope * radius);
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1.5, radius / 2.5) }).stroke();
}

/** @type {typeof disc} */
export function cage(pen, x, y, radius, colour) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, radius / 8) });
  pen.strokeRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} from
 * @param {number[]} to
 * @param {string} colour
 * @param {number[]} dashes
 */
export function trail(pen, from, to, colour, dashes) {
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(to[0], to[1]);
  pen.setLineDash(dashes);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5 }).stroke();
  pen.setLineDash([]);
}

/** @type {typeof disc} The sign of a road that is closed. */
export function snip(pen, x, y, radius, colour) {
  disc(pen, x, y, radius, colour);
  pen.fillStyle = NIGHT;
  pen.fillRect(x - 0.65 * radius, y - 0.2 * radius, 1.3 * radius, 0.4 * radius);
}

/** @type {(pen: CanvasRenderingContext2D, x: number, bottom: number, radius: number, left: number, all: number) => void} */
export function lifeBar(pen, x, bottom, radius, left, all) {
  const [width, height] = [Math.max(5, 2.3 * radius), Math.max(1.5, radius / 2.4)];
  const shares = all <= LIVES_APART ? Array.from({ length: all }, (_, life) => Number(life < left)) : [left / all];
  const each = (width + 1) / shares.length;
  Object.assign(pen, { fillStyle: NIGHT }).fillRect(x - width / 2 - 1, bottom - height - 1, width + 2, height + 2);
  shares.forEach((share, place) => {
    const start = x - width / 2 + place * each;
    Object.assign(pen, { fillStyle: LOST_LIFE }).fillRect(start, bottom - height, each - 1, height);
    Object.assign(pen, { fillStyle: LIFE }).fillRect(start, bottom - height, share * (each - 1), height);
  });
}

/** @type {(path: Path2D, at: number[], towards: number[], size: number) => void} */
export function arrowhead(path, [x, y], [toX, toY], size) {
  const angle = Math.atan2(toY - y, toX - x);
  /** @type {(turn: number) => [number, number]} */
  const corner = (turn) => [x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn)];
  path.moveTo(...corner(0));
  path.lineTo(...corner(2.3));
  path.lineTo(...corner(-2.3));
}

/** @param {number} unit The radius of the ring round whatever is followed. */
export function followedRadius(unit) {
  return Math.max(11, 3.8 * unit);
}
