// A phone or a laptop that runs WebKitGTK, in the place of a Playwright context. Playwright cannot steer that browser.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDisplay } from "./display.js";
import { openGateway } from "./gateway.js";
import { Page } from "./page.js";
import { openSession } from "./session.js";

/** It has one tab, and its storage starts empty. */
export async function openWebKitDevice(options, origin, faults) {
  const folder = mkdtempSync(join(tmpdir(), "oddsbox-webkit-"));
  const display = await openDisplay(folder);
  const gateway = await openGateway(origin, faults);
  const session = await openSession({ folder, display, gateway }, options, faults);

  const device = {
    setOffline: gateway.setOffline,
    async newPage() {
      const page = new Page(device, session, display);
      await page.setViewportSize(options.viewport);
      return page;
    },
    async close() {
      session.close();
      gateway.close();
      await display.close();
      rmSync(folder, { recursive: true });
    },
  };
  return device;
}
