// Somewhere to play for the length of one test: `oddsbox serve`, or the built site that ODDSBOX_SITE names.

import assert from "node:assert/strict";
import { IS_WEBKIT, LAPTOP, openDevice, sharedBrowser } from "./browser.js";
import { atEnd } from "./clean-up.js";
import { serveProgram } from "./program.js";
import { serveFolder } from "./static-host.js";
import { touchscreens } from "./touch.js";
import { openWebKitDevice } from "./webkit/device.js";

export const SITE = process.env.ODDSBOX_SITE;

/** The options of a test that the site cannot run. */
export const NEEDS_SERVER = { skip: SITE ? "the site has no server" : false };
/** The options of a test that takes what only Chromium's driver has, such as a second tab, a download or a false date. */
export const NEEDS_CHROMIUM = { skip: IS_WEBKIT ? "WebKit's driver cannot do this" : false };
export const NEEDS_SERVER_AND_CHROMIUM = { skip: NEEDS_SERVER.skip || NEEDS_CHROMIUM.skip };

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
      const { origin } = new URL(url);
      const device = IS_WEBKIT
        ? await openWebKitDevice({ ...LAPTOP, ...deviceOptions }, origin, faults)
        : await openDevice(browser ?? (await sharedBrowser()), deviceOptions, origin, faults);
      atEnd(test, () => device.close());
      if (deviceOptions.hasTouch) touchscreens.add(device);
      if (prepare) await device.addInitScript(prepare);

      const page = await device.newPage();
      await page.goto(url);
      await page.locator("main h1").waitFor();
      return page;
    },
  };
}
