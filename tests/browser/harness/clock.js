// The page tells a double tap from two taps by `performance.now`. The tests steer that clock, so that
// they need not sleep between presses, and a busy machine cannot pull a double tap apart.

/** Longer than the page ever ignores a press. */
const MOMENT_MS = 1500;

/** Runs in the page, before its own scripts. */
export function installClock() {
  const realNow = performance.now.bind(performance);
  const clock = { ahead: 0, heldAt: null };
  performance.now = () => (clock.heldAt ?? realNow()) + clock.ahead;
  window.testClock = {
    skip: (milliseconds) => (clock.ahead += milliseconds),
    hold: () => (clock.heldAt = realNow()),
    release: () => (clock.heldAt = null),
  };
}

/** The player stops to look, so what follows is meant. */
export function takeAMoment(page) {
  return page.evaluate((milliseconds) => window.testClock.skip(milliseconds), MOMENT_MS);
}

/** To the page, all of `actions` happen in one instant. */
export async function inOneInstant(page, actions) {
  await takeAMoment(page);
  await page.evaluate(() => window.testClock.hold());
  await actions();
  await page.evaluate(() => window.testClock.release());
}
