// A clock for timed play. It never goes back, and unlike `performance.now` it runs on while a phone sleeps.

/** The two clocks part by less than this through rounding and drift. */
const SHORTEST_SLEEP_MS = 1000;

const timeAwake = performance.now.bind(performance);
let lastLead = Date.now() - timeAwake();
let timeAsleep = 0;

/** In milliseconds, from no moment in particular. */
export function now() {
  const awake = timeAwake();
  const lead = Date.now() - awake;
  if (lead - lastLead >= SHORTEST_SLEEP_MS) timeAsleep += lead - lastLead;
  lastLead = lead;
  return awake + timeAsleep;
}

/** It grows whenever the phone has slept. */
export function sleepSoFar() {
  now();
  return timeAsleep;
}
