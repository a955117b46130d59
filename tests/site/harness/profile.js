// Chromium with a profile on disk, as people have it, where a test needs its settings or a restart.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, chromiumPath } from "../../browser/harness/browser.js";
import { atEnd } from "../../browser/harness/clean-up.js";

/** Stands in for a browser. Each context that it makes is a new start on the one profile. */
export function browserWithProfile(test, preferences = {}) {
  const folder = mkdtempSync(join(tmpdir(), "oddsbox-"));
  mkdirSync(join(folder, "Default"));
  writeFileSync(join(folder, "Default", "Preferences"), JSON.stringify(preferences));

  let running;
  atEnd(test, async () => {
    await running?.close();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  return {
    async newContext(options) {
      await running?.close();
      const launch = { executablePath: chromiumPath(), args: CHROMIUM_FLAGS };
      running = await chromium.launchPersistentContext(folder, { ...launch, ...options });
      return running;
    },
  };
}
