// Somewhere to play for the length of one test: `oddsbox serve`, or the built site that ODDSBOX_SITE names.

import assert from "node:assert/strict";
import { openDevice, sharedBrowser } from "./browser.js";
import { atEnd } from "./clean-up.js";
import { serveProgram } from "./program.js";
import { serveFolder } from "./static-host.js";

export const SITE = process.env.ODDSBOX_SITE;

/** The options of a test that the site cannot run. */
export const NEEDS_SERVER = { skip: SITE ? "the site has no server" : false };

async function serveSite({ paced }) {
  const host = await serveFolder(SITE);
  return { ...host, url: paced ? host.url : `${host.url}?no-animation` };
}

/** The options are those of `serveProgram`. The test fails if any of its pages has a fault. */
export async function openRoom(test, options = {}) {
  const server = await (SITE ? serveSite(options) : serveProgram(options));
  const faults = [];
  atEnd(test, () => assert.deepEqual(faults, []));
  atEnd(test, server.close);

  return {
    ...server,
    /** Opens the page on a new device. `prepare` is a script to run before the page's own. */
    async visit(deviceOptions = {}, { url = server.url, browser, prepare } = {}) {
      const device = await openDevice(browser ?? (await sharedBrowser()), deviceOptions, new URL(url).origin, faults);
      atEnd(test, () => device.close());
      if (prepare) await device.addInitScript(prepare);

      const page = await device.newPage();
      await page.goto(url);
      await page.locator("main h1").waitFor();
      return page;
    },
  };
}
