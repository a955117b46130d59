import assert from "node:assert/strict";
import { test } from "node:test";
import { see } from "../browser/harness/player.js";
import { startPlay, typeWord } from "../browser/harness/quackey.js";
import { openSite } from "./harness/site.js";

for (const { lack, advice } of [
  { lack: "DecompressionStream", advice: /too old.* Safari 16\.4, Chrome 111 or Firefox 121/ },
  { lack: "Array.prototype.toSorted", advice: /too old/ },
  { lack: "WebAssembly", advice: /needs WebAssembly.* Lockdown Mode/ },
]) {
  test(`a browser without ${lack} is told what it needs, and downloads no game`, async (t) => {
    const { host, url, newDevice } = await openSite(t);
    const page = await (await newDevice()).newPage();
    await page.addInitScript(`delete window.${lack}`);
    await page.goto(url, { waitUntil: "networkidle" });

    assert.match(await page.getByRole("alert").textContent(), advice);
    assert.ok(!host.log.some(({ name }) => name.endsWith(".data")));
  });
}

/** To the page and its worker, the date jumps and `performance.now` does not, as when a phone has slept. */
async function moveDate(page, seconds) {
  const move = (milliseconds) => {
    const { now } = Date;
    Date.now = () => now() + milliseconds;
  };
  for (const scope of [page, ...page.workers()]) await scope.evaluate(move, 1000 * seconds);
}

function seeMinutesLeft(page, minutes) {
  return see(page.getByRole("timer"), new RegExp(`^${minutes}:\\d\\d$`));
}

test("the clock counts the time for which a phone slept, and never goes back", async (t) => {
  const page = await (await openSite(t)).visit();
  await startPlay(page, { seconds: "3000" });
  await moveDate(page, 600);
  await seeMinutesLeft(page, 39);
  // With this answer, the page takes its time from the worker again.
  await typeWord(page, "smart");
  await seeMinutesLeft(page, 39);

  await moveDate(page, -1200);
  await typeWord(page, "stream");
  await seeMinutesLeft(page, 39);
});

test("a play whose time ran out while the phone slept ends by itself", async (t) => {
  const page = await (await openSite(t)).visit();
  await startPlay(page, { seconds: "3000" });
  await moveDate(page, 3600);
  await page.locator(".figures").waitFor();
});
