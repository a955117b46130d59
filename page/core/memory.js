// Small things that this browser remembers. Where it may not, they last as long as the page does.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {Map<string, string>} */
const inPage = new Map();

/**
 * @param {string} key
 * @param {Place} [place]
 */
export function recall(key, place = "localStorage") {
  try {
    return inPage.get(key) ?? window[place].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Place} [place]
 */
export function remember(key, value, place = "localStorage") {
  try {
    window[place].setItem(key, value);
    inPage.delete(key);
  } catch {
    inPage.set(key, value);
  }
}
