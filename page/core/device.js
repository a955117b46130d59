// What the player's device says of itself.

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function hasMouse() {
  return matchMedia("(pointer: fine)").matches;
}

/** This device's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
