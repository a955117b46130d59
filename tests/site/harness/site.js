// The built site that ODDSBOX_SITE names, on a host of its own for the length of one test.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDevice, sharedBrowser } from "../../browser/harness/browser.js";
import { atEnd } from "../../browser/harness/clean-up.js";
import { openHost } from "./host.js";

export const SITE = process.env.ODDSBOX_SITE;
assert.ok(SITE, "set ODDSBOX_SITE to a folder that scripts/site has built");

export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "oddsbox-"));
  atEnd(test, () => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** The test fails if any of its pages has a fault, or asks anything of another host. */
export async function openSite(test, hostName = "127.0.0.1") {
  const host = await openHost(SITE);
  const faults = [];
  atEnd(test, () => assert.deepEqual(faults, []));
  atEnd(test, host.close);

  const url = `${host.url.replace("127.0.0.1", hostName)}?no-animation`;
  async function newDevice(browser) {
    const device = await openDevice(browser ?? (await sharedBrowser()), {}, new URL(url).origin, faults);
    atEnd(test, () => device.close());
    return device;
  }
  return { host, url, newDevice, visit: async (address = url) => openTab(await newDevice(), address) };
}

export async function openTab(device, url) {
  const page = await device.newPage();
  await page.goto(url);
  await page.locator("main h1").waitFor();
  return page;
}

/** Waits until the browser has kept the whole site. */
export function keptForOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
