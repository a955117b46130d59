import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, changeScreen, dialog, goTo, link, press, reload, see, seeNo } from "../browser/harness/player.js";
import { importRecords } from "./harness/records.js";
import { openSite, openTab } from "./harness/site.js";
import { startBox } from "./harness/table.js";

const AT_RISK = "may clear your records";
const BRING_ALONG = "Have you played in the browser?";

/** Runs in the page. The blank page that a tab starts with has no storage. */
function standIn({ isGranted = false, isInstalled = false }) {
  if (isSecureContext) navigator.storage.persist = navigator.storage.persisted = async () => isGranted;
  const match = matchMedia;
  if (isInstalled) window.matchMedia = (query) => match(query.replace("standalone", "browser"));
}

async function visit(t, browser = {}) {
  const { url, newDevice } = await openSite(t);
  const device = await newDevice();
  await device.addInitScript(standIn, browser);
  return openTab(device, url);
}

async function playAndGoHome(page) {
  await startBox(page);
  await goTo(page, "");
}

/** This is the last thing that Home learns. */
async function assertSilent(page, text) {
  await see(page, "Ready to play offline");
  assert.equal(await page.getByText(text).count(), 0);
}

test("where persistence is refused, Home leads a player with records to an installed copy that has them", async (t) => {
  const page = await visit(t);
  await assertSilent(page, AT_RISK);
  await playAndGoHome(page);
  await see(page, AT_RISK);
  await reload(page);

  await press(button(page, "Keep them safe"));
  await see(dialog(page), "Add to Home Screen");
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(dialog(page), "Export"))]);
  await see(dialog(page), download.suggestedFilename());

  const installed = await visit(t, { isInstalled: true, isGranted: true });
  await see(installed, BRING_ALONG);
  await changeScreen(installed, () => press(link(installed, "Import in History")));
  await importRecords(installed, await readFile(await download.path(), "utf8"));
  await goTo(installed, "");
  await link(installed, "Resume").waitFor();
  await assertSilent(installed, BRING_ALONG);
});

test("where persistence is granted, Home gives no warning", async (t) => {
  const page = await visit(t, { isGranted: true });
  await playAndGoHome(page);
  await assertSilent(page, AT_RISK);
});

test("Later puts the warning off for a month", async (t) => {
  const page = await visit(t);
  await playAndGoHome(page);
  await press(button(page, "Later"));
  await seeNo(page, AT_RISK);
  await reload(page);
  await assertSilent(page, AT_RISK);

  await page.addInitScript((later) => (Date.now = () => later), Date.now() + 31 * 24 * 60 * 60 * 1000);
  await reload(page);
  await see(page, AT_RISK);
});

test("a browser that offers to install gets a button for it", async (t) => {
  const page = await visit(t);
  await playAndGoHome(page);
  await page.evaluate(() => {
    window.timesPrompted = 0;
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.timesPrompted += 1) }));
  });
  await press(button(page, "Keep them safe"));
  await press(button(dialog(page), "Install"));
  assert.equal(await page.evaluate(() => window.timesPrompted), 1);
});

test("an installed copy that may still be cleared is told to export, and not to install", async (t) => {
  const page = await visit(t, { isInstalled: true });
  await playAndGoHome(page);
  await press(button(page, "Keep them safe"));
  await button(dialog(page), "Export").waitFor();
  assert.doesNotMatch(await dialog(page).textContent(), /Install/);
});
