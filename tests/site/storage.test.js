import assert from "node:assert/strict";
import { test } from "node:test";
import { button, changeScreen, goTo, press, reload, see } from "../browser/harness/player.js";
import { beginPlay, typeWord, wordsOnSheet } from "../browser/harness/quackey.js";
import { browserWithProfile } from "./harness/profile.js";
import { chooseImport, exportRecords, matchesOf } from "./harness/records.js";
import { openSite, openTab } from "./harness/site.js";
import { makeMove, playAWord, position, startBox } from "./harness/table.js";
import { until } from "../browser/harness/until.js";

const NOT_SAVING = "This browser is not saving your matches";
/** Chromium's "Don't allow sites to save data on your device". */
const NO_SITE_DATA = { profile: { default_content_setting_values: { cookies: 2 } } };

function countMoves(exported) {
  return matchesOf(exported)
    .flat()
    .filter(({ type }) => type === "rolled" || type === "shut").length;
}

test("a reload after any move of a turn loses nothing", async (t) => {
  const page = await (await openSite(t)).visit();
  await startBox(page, 0);
  for (let move = 0; move < 4; move++) {
    await makeMove(page);
    const before = await page.evaluate(position);
    await reload(page);
    assert.equal(await page.evaluate(position), before);
  }
  assert.equal(countMoves(await exportRecords(page)), 4);
});

test("a reload in mid-play stops the clock, and keeps the rack and the words", async (t) => {
  const page = await (await openSite(t)).visit();
  await playAWord(page);
  await reload(page);
  await see(page, "The turn is paused");
  await beginPlay(page);
  assert.deepEqual(await wordsOnSheet(page), ["smart"]);
  await typeWord(page, "stream");
});

/** Runs in the page. It keeps every other writer waiting, until `finishWriting` is called. */
async function startSlowWrite() {
  const opening = indexedDB.open("oddsbox");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const store = opening.result.transaction("files", "readwrite").objectStore("files");

  window.reads = 0;
  let isFinished = false;
  window.finishWriting = () => (isFinished = true);
  const read = () => {
    window.reads += 1;
    if (!isFinished) store.count().onsuccess = read;
  };
  await new Promise((resolve) => (store.count().onsuccess = resolve));
  read();
}

test("a roll is not shown until it is stored", async (t) => {
  const page = await (await openSite(t)).visit();
  await startBox(page, 0);
  const before = await page.evaluate(position);
  await page.evaluate(startSlowWrite);
  await press(button(page, "Roll two dice"));

  const reads = await page.evaluate(() => window.reads);
  await page.waitForFunction((reads) => window.reads > reads + 500, reads);
  assert.equal(await page.evaluate(position), before);
  await page.evaluate(() => window.finishWriting());
  await page.getByRole("img", { name: "The dice show" }).waitFor();
});

test("the first match asks for persistent storage, once", async (t) => {
  const { url, newDevice } = await openSite(t);
  const device = await newDevice();
  await device.addInitScript(() => {
    window.timesAsked = 0;
    // The blank page that a tab starts with has no storage.
    if (isSecureContext) navigator.storage.persist = async () => (window.timesAsked += 1) > 0;
  });
  const page = await openTab(device, url);
  assert.equal(await page.evaluate(() => window.timesAsked), 0);

  await startBox(page, 0);
  await startBox(page, 0);
  assert.equal(await page.evaluate(() => window.timesAsked), 1);
});

async function playOnUnsaved(page) {
  await startBox(page, 0);
  await see(page, NOT_SAVING);
  await press(button(page.locator("#notice"), "OK"));
  for (let move = 0; move < 3; move++) await makeMove(page);
  assert.equal(await page.getByText(NOT_SAVING).count(), 0);
}

test("with storage blocked it says so once, plays on, and can still export", async (t) => {
  const { url, newDevice } = await openSite(t);
  const page = await openTab(await newDevice(browserWithProfile(t, NO_SITE_DATA)), url);
  await playOnUnsaved(page);
  await playAWord(page);

  const exported = await exportRecords(page);
  assert.equal(countMoves(exported), 3);
  assert.equal(await page.getByText(NOT_SAVING).count(), 0);

  await reload(page);
  await chooseImport(page, exported);
  await see(page, "will last only until this tab is closed");

  // They are here now, but no more stored than before.
  await goTo(page, "stats");
  await chooseImport(page, exported);
  await see(page, "will last only until this tab is closed");
});

test("with storage full it says so once, plays on, and saves it all when there is room", async (t) => {
  const { url, newDevice } = await openSite(t);
  const device = await newDevice(browserWithProfile(t));
  const devTools = await device.newCDPSession(await device.newPage());
  const { origin } = new URL(url);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });

  const page = await openTab(device, url);
  await playOnUnsaved(page);

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await startBox(page);
  await reload(page);
  assert.equal(countMoves(await exportRecords(page)), 3 + 1);
});

test("a match that is open in one tab is refused by another, until it is left", async (t) => {
  const first = await (await openSite(t)).visit();
  await startBox(first);
  const match = first.url();
  const second = await openTab(first.context(), match);
  await see(second, "open in another tab");

  await makeMove(first);
  const left = await first.evaluate(position);
  await goTo(first, "");
  await changeScreen(second, () => press(button(second, "Try again")));
  assert.equal(await second.evaluate(position), left);

  await makeMove(second);
  const closed = await second.evaluate(position);
  await goTo(first, match.split("#/")[1]);
  await see(first, "open in another tab");
  await second.close();
  await until("the lock goes", () => first.evaluate(async () => (await navigator.locks.query()).held.length === 0));
  await changeScreen(first, () => press(button(first, "Try again")));
  assert.equal(await first.evaluate(position), closed);
  assert.equal(countMoves(await exportRecords(first)), 3);
});

test("a match that is left by way of its review is free for another tab", async (t) => {
  const first = await (await openSite(t)).visit();
  await startBox(first);
  const match = first.url();
  const left = await first.evaluate(position);
  await goTo(first, `review/${match.split("/").pop()}`);
  await goTo(first, "");

  await until("the lock goes", () => first.evaluate(async () => (await navigator.locks.query()).held.length === 0));
  const second = await openTab(first.context(), match);
  assert.equal(await second.evaluate(position), left);
});

test("two tabs play two matches, and each has the other's in its records", async (t) => {
  const { url, visit } = await openSite(t);
  const first = await visit();
  const second = await openTab(first.context(), url);
  await startBox(first, 1);
  await startBox(second, 2);
  await makeMove(first);

  const exported = await exportRecords(first);
  assert.equal(countMoves(exported), 4);
  assert.equal(await exportRecords(second), exported);
});
