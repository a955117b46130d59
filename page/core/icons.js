// Small pictures for buttons and badges, each one stroke on a grid of 24.

import { el } from "./render.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  clear: "M6 6l12 12M18 6L6 18",
  crown: "M4 18h16l1-11-5 4-4-7-4 7-5-4z",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3 2-5 1 1 1 2 2 2 1-3 0-6 2-9z",
  lamp: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M12 5v14M5 12h14",
  robot: "M5 9h14v10H5zM12 9V4M9.5 13v1M14.5 13v1M2 13v3M22 13v3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
};

/** @param {keyof typeof PATHS} name Whatever holds it needs a label of its own. */
export function icon(name) {
  return el("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, el("path", { d: PATHS[name] }));
}

/** @param {"box" | "quackey" | "invasion"} game */
export function gameArt(game) {
  return el("img", { class: "art", src: new URL(`../${game}/art.svg`, import.meta.url).href, alt: "" });
}
