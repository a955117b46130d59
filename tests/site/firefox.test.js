// Playwright drives only its own build of Firefox, so this one goes through WebDriver BiDi.
// FIREFOX names the browser, if it is not firefox-esr on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { atEnd } from "../browser/harness/clean-up.js";
import { installClock, takeAMoment } from "../browser/harness/clock.js";
import { repeat } from "../browser/harness/player.js";
import { openHost } from "./harness/host.js";
import { nativeProgram } from "./harness/native.js";
import { matchesOf } from "./harness/records.js";
import { SITE } from "./harness/site.js";
import { position, tilesToShut, untilMoved } from "./harness/table.js";
import { PATIENCE_MS, until } from "../browser/harness/until.js";

const MAIN_BUTTON = ".controls .primary";

function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    timeout: PATIENCE_MS,
    // Firefox's own services are then out of its reach.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
}

async function press(page, selector) {
  const target = await page.waitForSelector(`${selector}:not([aria-disabled=true])`);
  await takeAMoment(page);
  await target.click();
}

async function makeMove(page) {
  const before = await page.evaluate(position);
  for (const tile of await tilesToShut(page)) {
    const unpicked = await page.$(`[aria-label="Tile ${tile}"][aria-pressed=false]`);
    await unpicked?.click();
  }
  await press(page, MAIN_BUTTON);
  await untilMoved(page, before);
}

/** Runs in the page. */
async function exportText() {
  const { ask } = await import(new URL("core/api.js", document.scripts[0].src).href);
  return (await ask({ ask: "export" })).text;
}

test("Firefox plays a match as the native program does, through a reload with the server gone", async (t) => {
  const host = await openHost(SITE);
  atEnd(t, host.close);
  const browser = await launchFirefox();
  atEnd(t, () => browser.close());

  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 1280, height: 800 });
  await page.evaluateOnNewDocument(installClock);
  await page.goto(`${host.url}?no-animation#/new/box?seat-1=Ann&seat-2=bot:expert&rounds=1&seed=3`);
  await press(page, ".start .primary");
  await page.waitForSelector(MAIN_BUTTON);
  await makeMove(page);

  await until("the site is kept", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  host.close();
  const before = await page.evaluate(position);
  await page.reload();
  await page.waitForSelector(MAIN_BUTTON);
  assert.equal(await page.evaluate(position), before);

  const offer = () => page.$eval(MAIN_BUTTON, (button) => button.textContent);
  await repeat(30, async () => {
    await until("the bot has played", async () => !["Waiting…", "Skip ahead"].includes(await offer()));
    return (await offer()) === "Play again" ? "done" : makeMove(page);
  });

  const [events] = matchesOf(await page.evaluate(exportText));
  const flags = ["--players=Ann,bot:expert", "--rounds=1", "--seed=3"];
  assert.equal(events.at(-1).type, "match-end");
  assert.deepEqual(events, await nativeProgram(t).repeatChoices(flags, events));
  assert.deepEqual(faults, []);
});
