// The address holds the user's place, so that Back, Forward, a reload and a link all keep it.

/** @typedef {Record<string, string | undefined>} Query */
/** @typedef {Record<string, { name: string, message: string }>} Refused The files that a form could not take, by field. */
/** @typedef {{ zoom: number, centre: number[] }} Framing */
/**
 * What Back and a reload keep, but a link does not.
 * @typedef {{ scrolled?: number, isUnfolded?: boolean, framing?: Framing, speed?: string, skipsQuiet?: boolean, refused?: Refused }} View
 */

/** A browser escapes quotation marks, angle brackets and an ellipsis. */
const STUCK_PUNCTUATION = /([.,;:!?*')\]}]|%22|%3E|%C2%BB|%E2%80%(99|9D|A6)|%E3%80%82)+$/i;

/** The address that the screen knows of. The browser's own changes a moment before the screen hears of it. */
let knownAddress = location.hash;

/** A dialog has a step of its own in the browser's history, so that Back closes it. */
const dialogStep = {
  /** @type {Promise<unknown> | null} While the page is taking that step away. */
  removal: null,
  /** @type {(() => void) | null} A change to the screen's own step, which is out of reach meanwhile. */
  deferred: null,
};

export function isOnDialogStep() {
  return history.state?.isDialog === true;
}

export function isRemovingDialogStep() {
  return dialogStep.removal !== null;
}

export async function addDialogStep() {
  await dialogStep.removal;
  if (!isOnDialogStep()) history.pushState({ ...currentView(), isDialog: true }, "");
}

export function removeDialogStep() {
  if (isOnDialogStep() && !dialogStep.removal) {
    const arrived = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    dialogStep.removal = arrived.then(() => (dialogStep.removal = null));
    history.back();
  }
  return dialogStep.removal;
}

addEventListener("popstate", () => {
  if (location.hash === knownAddress) dialogStep.deferred?.();
  dialogStep.deferred = null;
});

export function noteAddress() {
  knownAddress = location.hash;
}

/** A friend's link may have been put at the end of an address that named a screen already. */
function currentAddress() {
  return location.hash.slice(Math.max(0, location.hash.lastIndexOf("#/")));
}

/**
 * Takes off any punctuation that a message has stuck to the end of a link's query, and gives it.
 * The page's own addresses never end so.
 */
export function dropStuckPunctuation() {
  const [stuck = ""] = location.hash.includes("?") ? (STUCK_PUNCTUATION.exec(location.hash) ?? []) : [];
  if (stuck) replaceStep(currentView(), location.hash.slice(0, -stuck.length));
  return decodeURIComponent(stuck);
}

/** The address less its query. */
export function currentPath() {
  return currentAddress().split("?")[0];
}

export function currentPlace() {
  const [path, ...query] = currentAddress().slice(2).split("?");
  const [screen, id = ""] = path.split("/");
  const fields = new URLSearchParams(query.join("?"));
  fields.delete("end");
  return { screen, id, query: Object.fromEntries(fields) };
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function addressOf(path, query = {}) {
  const text = String(new URLSearchParams(defined(query)));
  const guard = STUCK_PUNCTUATION.test(text) ? "&end=1" : "";
  return `#/${path}${text && `?${text}${guard}`}`;
}

/** @param {string} address For a friend, without the site's own query, which holds only this device's options. */
export function linkTo(address) {
  return location.origin + location.pathname + address;
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function goTo(path, query) {
  follow(addressOf(path, query));
}

/** @param {string} address From a dialog, it takes the place of the dialog's step. */
export function follow(address) {
  if (dialogStep.removal) void dialogStep.removal.then(() => follow(address));
  else if (isOnDialogStep()) replaceDialogStep(address);
  else location.hash = address;
}

/** @param {string} address */
function replaceDialogStep(address) {
  // Safari would keep the dialog's mark on the step, and the new screen would go with the dialog.
  history.replaceState(null, "");
  location.replace(address);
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
  return { ...history.state, isDialog: undefined };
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
  if (isOnDialogStep()) {
    if (address) dialogStep.deferred = () => replaceStep(view, address);
    return;
  }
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
