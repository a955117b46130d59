import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { changeScreen, goTo, link, press, reload, see } from "../browser/harness/player.js";
import { browserWithProfile } from "./harness/profile.js";
import { SITE, keptForOffline, openSite, openTab, temporaryFolder } from "./harness/site.js";
import { makeMove, playAWord, position, startBox } from "./harness/table.js";
import { until } from "../browser/harness/until.js";

const OLD = readdirSync(SITE).find((name) => name.startsWith("release-"));
const NEW = "release-2-2";

/** The same site under another release's name, as scripts/site leaves it after any change. */
function nextRelease(t) {
  const folder = temporaryFolder(t);
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, OLD), join(folder, NEW));
  for (const name of ["index.html", `${NEW}/index.html`, "service-worker.js"]) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(OLD, NEW));
  }
  return folder;
}

/** The releases from which this page and its worker have taken a file. */
async function releasesInUse(page) {
  const fetched = () => performance.getEntriesByType("resource").map((entry) => entry.name);
  const urls = await Promise.all([page, ...page.workers()].map((scope) => scope.evaluate(fetched)));
  return [...new Set(urls.join(" ").match(/release-[\d-]+/g))];
}

/** Has the browser look for an update now, and gives the state in which that ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();

    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

function keptReleases(page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2)));
}

test("after one visit, all three games play with the server gone", async (t) => {
  const { host, url, visit } = await openSite(t);
  const first = await visit();
  await keptForOffline(first);
  await first.close();
  host.close();

  const page = await openTab(first.context(), url);
  await startBox(page, 3);
  await playAWord(page);
  await goTo(page, "invasion?seed=1&turn=5");
  await see(page, "Turn 5");
  await goTo(page, "history");
  await reload(page);
  assert.equal(await page.getByRole("link", { name: "Resume" }).count(), 2);
});

test("Home says that the site is ready for offline use, and not before it has every file", async (t) => {
  const { host, visit } = await openSite(t);
  const release = host.holdBack("definitions.data");
  const page = await visit();
  await until("the last part is asked for", () => host.log.some(({ name }) => name === "definitions.data"));
  assert.equal(await page.getByText("Ready to play offline").count(), 0);

  release();
  await see(page, "Ready to play offline");
  host.close();
  await reload(page);
  await see(page, "Ready to play offline");
});

test("an update in mid-match loses nothing, and mixes no two releases", async (t) => {
  const { host, visit } = await openSite(t);
  const page = await visit();
  await startBox(page);
  await keptForOffline(page);

  host.publish(nextRelease(t));
  assert.equal(await update(page), "activated");
  await makeMove(page);
  const before = await page.evaluate(position);
  const match = page.url();

  // The old page asks for its word list only now, when the host has long lost it.
  const newer = await openTab(page.context(), host.url);
  assert.deepEqual(await releasesInUse(newer), [NEW]);
  await playAWord(page);
  assert.deepEqual(await releasesInUse(page), [OLD]);
  await newer.close();

  await goTo(page, match.split("#/")[1]);
  await reload(page);
  assert.deepEqual(await releasesInUse(page), [NEW]);
  assert.equal(await page.evaluate(position), before);
  await makeMove(page);
  await until("the old release is dropped", async () => (await keptReleases(page)).join() === NEW);
});

test("an update that is not whole is not taken", async (t) => {
  const { host, visit } = await openSite(t);
  const page = await visit();
  await keptForOffline(page);

  const torn = nextRelease(t);
  rmSync(join(torn, NEW, "app.data"));
  host.publish(torn);
  assert.equal(await update(page), "redundant");

  await reload(page);
  await startBox(page);
  assert.deepEqual(await releasesInUse(page), [OLD]);
});

test("files that the browser has dropped are kept again at the next visit", async (t) => {
  const { host, visit } = await openSite(t);
  const page = await visit();
  await keptForOffline(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));

  await reload(page);
  const isKept = (path) => page.evaluate(async (path) => (await caches.match(path)) !== undefined, path);
  await until("the app is kept", () => isKept(`${OLD}/app.data`));
  host.close();
  await reload(page);
  await startBox(page);
});

test("Chromium would install it, and after a restart it opens offline at the match", async (t) => {
  const { host, newDevice } = await openSite(t);
  const browser = browserWithProfile(t);
  const page = await openTab(await newDevice(browser), host.url);
  await startBox(page);
  await keptForOffline(page);
  const before = await page.evaluate(position);

  const devTools = await page.context().newCDPSession(page);
  assert.deepEqual(await devTools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { manifest } = await devTools.send("Page.getAppManifest");
  host.close();

  const installed = await openTab(await newDevice(browser), manifest.startUrl);
  await changeScreen(installed, () => press(link(installed, "Resume")));
  assert.equal(await installed.evaluate(position), before);
});
