import assert from "node:assert/strict";
import { cpSync, readdirSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { sharedBrowser } from "../browser/harness/browser.js";
import { button, changeScreen, goTo, press, see, seeNo } from "../browser/harness/player.js";
import { bytesBeforePlay, rollOnce, tryAWord } from "./harness/first-visit.js";
import { exportRecords, matchesOf } from "./harness/records.js";
import { SITE, keptForOffline, openSite, temporaryFolder } from "./harness/site.js";
import { playAWord, startBox } from "./harness/table.js";

for (const { game, play, most } of [
  { game: "Shut the Box", play: rollOnce, most: 1_000_000 },
  { game: "Quackey", play: tryAWord, most: 2_800_000 },
]) {
  test(`${game} is playable after ${most / 1000} KB`, async (t) => {
    const bytes = await bytesBeforePlay(await sharedBrowser(), SITE, play);
    t.diagnostic(`${game}: ${bytes} bytes`);
    assert.ok(bytes <= most, `it took ${bytes} bytes`);
  });
}

test("the rest follows in the background, and no large part comes twice", async (t) => {
  const { host, visit } = await openSite(t);
  const page = await visit();
  await tryAWord(page);
  await keptForOffline(page);

  const sent = host.log.filter(({ status }) => status === 200).map(({ name }) => name);
  const files = readdirSync(SITE, { recursive: true }).map((path) => basename(path));
  const large = (names) => names.filter((name) => name.endsWith(".data")).sort();
  assert.deepEqual(large(sent), large(files));
});

test("a slow word list says so, and keeps nobody from the box", async (t) => {
  const { host, visit } = await openSite(t);
  const release = host.holdBack("words.data");
  const page = await visit();
  await goTo(page, "new/quackey");
  await press(button(page, "Start"));
  await see(page, "Fetching the word list");

  await startBox(page);
  release();
  await seeNo(page, "Fetching the word list");
  await keptForOffline(page);
  const games = matchesOf(await exportRecords(page)).map(([opening]) => opening.game);
  assert.deepEqual(games, ["box"]);
});

test("a word list that cannot be had is a clear refusal, and the next try fetches it", async (t) => {
  const { host, visit } = await openSite(t);
  host.holdBack("service-worker.js");
  const page = await visit();
  host.publish(temporaryFolder(t));
  await goTo(page, "new/quackey");
  await press(button(page, "Start"));
  await see(page, "could not be downloaded");

  host.publish(SITE);
  await playAWord(page);
});

test("an app that was cut short is a clear refusal, and the next try fetches it", async (t) => {
  const torn = temporaryFolder(t);
  cpSync(SITE, torn, { recursive: true });
  const release = readdirSync(torn).find((name) => name.startsWith("release-"));
  truncateSync(join(torn, release, "app.data"), 100_000);

  const { host, visit } = await openSite(t);
  host.holdBack("service-worker.js");
  host.publish(torn);
  const page = await visit();
  await see(page, "could not be downloaded");

  host.publish(SITE);
  await changeScreen(page, () => press(button(page, "Try again")));
  await startBox(page);
});

test("nothing is sent: the host is asked only for its own files, and no other host for anything", async (t) => {
  const { host, visit } = await openSite(t);
  const page = await visit(host.url);
  await startBox(page, 2);
  await playAWord(page);
  await goTo(page, "invasion?seed=secret");
  await goTo(page, "stats");
  await exportRecords(page);
  await keptForOffline(page);

  const { pathname } = new URL(host.url);
  const files = ["", ...readdirSync(SITE, { recursive: true })].map((path) => `GET ${pathname}${path}`);
  const requests = host.log.map(({ method, url }) => `${method} ${url}`);
  const others = requests.filter((request) => !files.includes(request));
  assert.deepEqual(others, []);
  assert.deepEqual(await page.context().cookies(), []);
});
