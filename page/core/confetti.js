// A shower of paper over the whole screen. It takes no press, and reduced motion leaves it out.

/** @import { Child } from "./render.js" */
import { el } from "./render.js";

const PIECES = 48;

/** @type {(showers: number) => Child} It falls again whenever this count goes up. */
export function confetti(showers) {
  if (showers === 0) return null;

  // Multiples of an irrational number scatter evenly, and are the same at every drawing.
  const pieces = Array.from({ length: PIECES }, (_, number) => {
    const style = {
      "--across": (number * 0.618) % 1,
      "--late": (number * 0.414) % 1,
      "--hue": 47 * number,
    };
    return el("i", { style });
  });
  return el("div", { key: showers, class: "confetti", "aria-hidden": true }, pieces);
}
