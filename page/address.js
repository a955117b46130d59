// The address holds the user's place, so that Back, Forward, a reload and a link all keep it.

/** @typedef {Record<string, string | undefined>} Query */

/** The address less its query. */
export function currentPath() {
  return location.hash.split("?")[0];
}

export function currentPlace() {
  const [path, ...query] = location.hash.slice(2).split("?");
  const [screen, id = ""] = path.split("/");
  return { screen, id, query: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function addressOf(path, query = {}) {
  const text = String(new URLSearchParams(defined(query)));
  return `#/${path}${text && `?${text}`}`;
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function goTo(path, query) {
  location.hash = addressOf(path, query);
}

/**
 * Changes the present screen's address, with no new step for Back.
 * @param {string} path
 * @param {Query} query
 */
export function keepPlace(path, query) {
  // The address changes a moment before the screen that it has left hears of it.
  if (currentPath() !== addressOf(path)) return;
  try {
    history.replaceState(history.state, "", addressOf(path, query));
  } catch {
    // Safari refuses changes that come too fast. The next one will hold.
  }
}

/**
 * @param {Query} query
 * @returns {Record<string, string>}
 */
export function defined(query) {
  return Object.fromEntries(
    Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
  );
}
