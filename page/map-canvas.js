// Paints an invasion's map, with its aliens and explosions, and lets the viewer pan and zoom.

/** @import { TurnPicture, WorldPicture } from "./types" */
import { el, wantsStillness } from "./dom.js";

const TEAMS = ["#6fe39a", "#f08ae0", "#62d4f5", "#f7d154", "#9aa8ff", "#ff9770"];
const BLAST_MS = 800;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export class MapCanvas {
  canvas = el("canvas", {
    class: "map",
    role: "img",
    tabindex: "0",
    "aria-label": "The map. Arrow keys pan it, and the list of events tells what happens on it.",
  });
  #world;
  #zoom = 1;
  #centre;
  /** @type {Map<number, number>} When each fallen city fell. */
  #fallen = new Map();
  /** @type {TurnPicture["aliens"]} */
  #aliens = [];
  /** @type {Map<number, number>} Each alien's city a turn ago. */
  #origins = new Map();
  #glide = { began: 0, length: 0 };
  #stillAfter = 0;
  #painting = false;

  /**
   * @param {WorldPicture} world
   * @param {AbortSignal} signal
   */
  constructor(world, signal) {
    this.#world = world;
    this.#centre = world.size.map((size) => (size - 1) / 2);
    const sizes = new ResizeObserver(() => this.#repaint());
    sizes.observe(this.canvas);
    signal.addEventListener("abort", () => sizes.disconnect());
    let last = [0, 0];
    this.canvas.addEventListener("pointerdown", (event) => (last = [event.clientX, event.clientY]));
    this.canvas.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (buttons) this.#pan([clientX - last[0], clientY - last[1]]);
      last = [clientX, clientY];
    });
    this.canvas.addEventListener("keydown", (event) => {
      const by = ARROWS[event.key];
      if (!by) return;
      event.preventDefault();
      this.#pan(by);
    });
  }

  standing() {
    return this.#world.cities.length - this.#fallen.size;
  }

  /**
   * @param {number[]} cities
   * @param {boolean} isSeen Whether it happens now, with a blast.
   */
  destroy(cities, isSeen) {
    const now = isSeen && !wantsStillness() ? performance.now() : -Infinity;
    cities.forEach((city) => this.#fallen.set(city, now));
    if (cities.length > 0) this.#stillAfter = Math.max(this.#stillAfter, now + BLAST_MS);
  }

  /**
   * @param {TurnPicture["aliens"]} aliens
   * @param {number} milliseconds How long they take to get there.
   */
  move(aliens, milliseconds) {
    this.#origins = new Map(this.#aliens.map(([number, city]) => [number, city]));
    this.#aliens = aliens;
    this.#glide = { began: performance.now(), length: wantsStillness() ? 0 : milliseconds };
    this.#stillAfter = Math.max(this.#stillAfter, this.#glide.began + this.#glide.length);
    this.#repaint();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom = Math.min(Math.max(1, this.#zoom * factor), Math.max(...this.#world.size));
    this.canvas.classList.toggle("zoomed", this.#zoom > 1);
    this.#pan([0, 0]);
  }

  /** The pixels from one city to the next, across and down. */
  #pitch() {
    const room = [this.canvas.clientWidth, this.canvas.clientHeight];
    return room.map((pixels, axis) => (this.#zoom * pixels) / (this.#world.size[axis] + 0.3));
  }

  /** @param {number[]} pixels */
  #pan(pixels) {
    this.#centre = this.#pitch().map((pitch, axis) => {
      const last = this.#world.size[axis] - 1;
      const margin = last / 2 / this.#zoom;
      return Math.min(Math.max(this.#centre[axis] - pixels[axis] / pitch, margin), last - margin);
    });
    this.#repaint();
  }

  #repaint() {
    if (this.#painting) return;
    this.#painting = true;
    requestAnimationFrame(() => {
      const now = performance.now();
      this.#painting = false;
      this.#paint(now);
      if (now < this.#stillAfter) this.#repaint();
    });
  }

  /** @param {number} now */
  #paint(now) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    const pitch = this.#pitch();
    const points = this.#world.cities.map(({ at }) =>
      at.map((place, axis) => (place - this.#centre[axis]) * pitch[axis] + [width, height][axis] / 2),
    );
    const unit = Math.min(Math.max(1, Math.min(...pitch) / 11), 6);
    this.#paintRoads(pen, points, unit);
    this.#paintCities(pen, points, unit, pitch, now);
    this.#paintAliens(pen, points, unit, now);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} points
   * @param {number} unit
   */
  #paintRoads(pen, points, unit) {
    const { cities } = this.#world;
    const [near, far, arrows] = [new Path2D(), new Path2D(), new Path2D()];
    cities.forEach(({ at, roads }, from) => {
      for (const to of roads.filter((to) => !this.#fallen.has(from) && !this.#fallen.has(to) && to !== from)) {
        const [[x, y], [toX, toY]] = [points[from], points[to]];
        const isNear = Math.hypot(at[0] - cities[to].at[0], at[1] - cities[to].at[1]) < 2.1;
        (isNear ? near : far).moveTo(x, y);
        (isNear ? near : far).lineTo(toX, toY);
        if (!isNear || unit < 2 || cities[to].roads.includes(from)) continue;
        const angle = Math.atan2(toY - y, toX - x);
        [0, 2.3, -2.3].forEach((turn, corner) => {
          arrows[corner === 0 ? "moveTo" : "lineTo"](
            (x + toX) / 2 + unit * Math.cos(angle + turn),
            (y + toY) / 2 + unit * Math.sin(angle + turn),
          );
        });
      }
    });
    Object.assign(pen, { lineWidth: Math.min(1, unit / 3), strokeStyle: "#4a5a8860" }).stroke(far);
    Object.assign(pen, { lineWidth: unit / 3, strokeStyle: "#4a5a88" }).stroke(near);
    Object.assign(pen, { fillStyle: "#8293c4" }).fill(arrows);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} points
   * @param {number} unit
   * @param {number[]} pitch
   * @param {number} now
   */
  #paintCities(pen, points, unit, [across, down], now) {
    pen.font = `${across < 50 ? 10 : 12}px system-ui`;
    this.#world.cities.forEach(({ name, at }, city) => {
      const [x, y] = points[city];
      const fell = this.#fallen.get(city);
      const blast = (now - (fell ?? -Infinity)) / BLAST_MS;
      if (blast < 1) disc(pen, x, y, unit * (2 + 7 * blast), `hsl(${50 - 50 * blast} 100% 60% / ${1 - blast})`);
      disc(pen, x, y, fell === undefined ? unit : unit / 1.5, fell === undefined ? "#dbe4ff" : "#b5483c");
      if (across < 28 || down < 40) return;
      // Close together, names go above and below by turns, which gives each twice the room.
      const above = across < 62 && at[0] % 2 === 0;
      const half = Math.min(pen.measureText(name).width, across < 62 ? 2 * across - 4 : across - 4) / 2;
      const within =
        x > 0 && x < this.canvas.clientWidth ? Math.min(Math.max(x, half + 3), this.canvas.clientWidth - half - 3) : x;
      pen.fillStyle = fell === undefined ? "#c3cdeb" : "#d9776b";
      pen.fillText(name, within, y + (above ? -1 : 1) * (2 * unit + 9), 2 * half);
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} points
   * @param {number} unit
   * @param {number} now
   */
  #paintAliens(pen, points, unit, now) {
    const along = Math.min(1, (now - this.#glide.began + 1) / this.#glide.length);
    const eased = along * along * (3 - 2 * along);
    pen.font = `bold ${Math.round(2 * unit)}px system-ui`;
    for (const [number, city, team] of this.#aliens) {
      const from = points[this.#origins.get(number) ?? city];
      const [x, y] = points[city].map((to, axis) => from[axis] + (to - from[axis]) * eased);
      const colour = TEAMS[((team ?? 1) - 1) % TEAMS.length];
      disc(pen, x, y, 3 * unit, `${colour}30`);
      disc(pen, x, y, 2.1 * unit, colour);
      pen.fillStyle = "#0d1326";
      if (unit > 4)
        pen.fillText(`${team ? String.fromCharCode(65 + ((team - 1) % 26)) : ""}${number}`, x, y + 1, 3.8 * unit);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
