// Waits for something that no locator can name.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Only a failing test waits this long, so it can allow for a very busy machine. PATIENCE_MS shortens it. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const LOOK_AGAIN_MS = 25;

/** Gives the first answer of `isSo` that counts as true. */
export async function until(what, isSo) {
  const limit = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const answer = await isSo();
    if (answer) return answer;
    assert.ok(!limit.aborted, `gave up waiting until ${what}`);
    await setTimeout(LOOK_AGAIN_MS);
  }
}
