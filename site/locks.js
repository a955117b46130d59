// Keeps two tabs from playing one match. A lock ends with its tab.

const PREFIX = "oddsbox ";
/** After a reload, the old page's lock takes a moment to go. */
const PATIENCE_MS = 1500;

/** @type {Map<string, () => void>} How to give up each lock that this tab has. */
const held = new Map();

/** @param {string} id */
export function holds(id) {
  return held.has(id);
}

/**
 * Says whether the match is now this tab's. Where there are no locks, every match is.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function take(id) {
  return new Promise((resolve) => {
    const hold = () =>
      new Promise((release) => {
        held.set(id, () => release(null));
        resolve(true);
      });
    if (!navigator.locks) return void hold();

    const signal = AbortSignal.timeout(PATIENCE_MS);
    navigator.locks.request(PREFIX + id, { signal }, hold).catch(() => (signal.aborted ? resolve(false) : hold()));
  });
}

/** @param {string[]} ids */
export function keepOnly(ids) {
  for (const [id, release] of held) {
    if (ids.includes(id)) continue;
    release();
    held.delete(id);
  }
}

/** The ids of the matches that other tabs are playing. */
export async function heldElsewhere() {
  const state = await navigator.locks?.query().catch(() => undefined);
  const names = (state?.held ?? []).map((lock) => lock.name ?? "").filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length)).filter((id) => !held.has(id));
}
