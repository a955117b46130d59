// The address holds the user's place, so that Back, Forward, a reload and a link all keep it.

/** @typedef {Record<string, string | undefined>} Query */
/** @typedef {{ zoom: number, centre: number[] }} Framing */
/**
 * What Back and a reload keep, but a link does not.
 * @typedef {{ scrolled?: number, isUnfolded?: boolean, framing?: Framing, speed?: string }} View
 */

/** The address that the screen knows of. The browser's own changes a moment before the screen hears of it. */
let knownAddress = location.hash;

export function noteAddress() {
  knownAddress = location.hash;
}

/** A friend's link may have been put at the end of an address that named a screen already. */
function currentAddress() {
  return location.hash.slice(Math.max(0, location.hash.lastIndexOf("#/")));
}

/** The address less its query. */
export function currentPath() {
  return currentAddress().split("?")[0];
}

export function currentPlace() {
  const [path, ...query] = currentAddress().slice(2).split("?");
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
 * @param {View} [changes]
 */
export function keepPlace(path, query, changes = {}) {
  const isLeft = location.hash !== knownAddress || currentPath() !== addressOf(path);
  if (!isLeft) replaceStep({ ...currentView(), ...changes }, addressOf(path, query));
}

/** @returns {View} */
export function currentView() {
  return history.state ?? {};
}

/** @param {View} changes */
export function keepView(changes) {
  replaceStep({ ...currentView(), ...changes });
}

/**
 * Any address but that of this match's review becomes that of its table.
 * @param {string} id
 */
export function keepToMatch(id) {
  if (currentPath() !== addressOf(`review/${id}`)) replaceStep(currentView(), addressOf(`match/${id}`));
}

/**
 * @param {View} view
 * @param {string} [address]
 */
function replaceStep(view, address) {
  try {
    history.replaceState(view, "", address);
    if (address) noteAddress();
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
