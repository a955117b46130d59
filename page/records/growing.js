// A long list that shows more at a press. How much of it is shown is kept in the address.

/** @import { Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
import { keepPlace } from "../core/address.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { attempt } from "../core/problems.js";

/**
 * @template Shown
 * @typedef {object} Growing
 * @property {Visit} visit
 * @property {string} path
 * @property {number} step
 * @property {(most: number) => Promise<Shown>} load
 * @property {number} most
 * @property {Shown} shown
 * @property {string} problem
 */

/** @type {<Shown>(visit: Visit, path: string, step: number, load: Growing<Shown>["load"]) => Promise<Growing<Shown>>} */
export async function growing(visit, path, step, load) {
  const most = Math.max(step, Number.parseInt(visit.query.most ?? "") || 0);
  return { visit, path, step, load, most, shown: await load(most), problem: "" };
}

/** @type {(list: Growing<unknown>, label: string) => Child} */
export function moreButton(list, label) {
  const showMore = async () => {
    list.most += list.step;
    keepPlace(list.path, { ...list.visit.query, most: String(list.most) });
    list.shown = await list.load(list.most);
  };
  return [button(label, () => attempt(list, showMore)), problemLine(list.problem)];
}
