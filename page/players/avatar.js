// A player's counter: their initial on their colour, or a robot for a bot.

/** @import { Colour } from "../types" */
import { icon } from "../core/icons.js";
import { el } from "../core/render.js";

/** @param {{ name: string, colour: Colour | null }} player */
export function avatar({ name, colour }) {
  const [initial] = name;
  const look = { class: "avatar", "data-colour": colour, "data-initial": colour && initial, "aria-hidden": true };
  return el("span", look, !colour && icon("robot"));
}
