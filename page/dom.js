// Builds elements. Strings become text nodes, so a player's text can never become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const kept = children.filter((child) => child !== null && child !== undefined && child !== false);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Fills an element only when what it shows has changed, so that focus and motion within it last.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function show(element, data, draw) {
  const key = JSON.stringify([data]);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, ...draw());
}

/**
 * Gives the same element again for the same data, so that what the player has unfolded in it stays so.
 * @template Data
 * @param {(data: Data) => HTMLElement} build
 */
export function reusing(build) {
  /** @type {{ key: string, element: HTMLElement } | undefined} */
  let last;
  return (/** @type {Data} */ data) => {
    const key = JSON.stringify([data]);
    if (last?.key !== key) last = { key, element: build(data) };
    return last.element;
  };
}

/**
 * Leaves the same text alone, so that a screen reader does not hear it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} message */
export function sentence(message) {
  return capitalised(message) + (/[.?!]$/.test(message) ? "" : ".");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
