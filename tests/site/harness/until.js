// Waits for something that no locator can name.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS } from "../../browser/harness/browser.js";

const LOOK_AGAIN_MS = 25;

export async function until(what, isSo) {
  const limit = AbortSignal.timeout(PATIENCE_MS);
  while (!(await isSo())) {
    assert.ok(!limit.aborted, `gave up waiting until ${what}`);
    await setTimeout(LOOK_AGAIN_MS);
  }
}
