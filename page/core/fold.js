// What is one step away. It stays open for as long as its screen does.

/** @import { Child } from "./render.js" */
import { el } from "./render.js";

/** @type {Set<string>} The names of those that the player has opened on this screen. */
export const unfolded = new Set();

/** @type {(label: string, name: string, content: () => Child) => Child} */
export function folded(label, name, content) {
  const open = unfolded.has(name);
  /** @param {{ target: HTMLDetailsElement }} event */
  const ontoggle = ({ target }) => (target.open ? unfolded.add(name) : unfolded.delete(name));
  return el("details", { key: name, class: "fold", open, ontoggle }, el("summary", {}, label), open && content());
}
