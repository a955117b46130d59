import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, chromiumPath } from "../browser/harness/browser.js";
import { atEnd } from "../browser/harness/clean-up.js";
import { button, dialog, press, reload, see } from "../browser/harness/player.js";
import { SITE, openSite, openTab, temporaryFolder } from "./harness/site.js";
import { makeMove, playAWord, position, startBox } from "./harness/table.js";

/** A browser trusts loopback's own names as it does HTTPS, so the test's host goes by another. */
const PLAIN_NAME = "games.test";

test("over plain HTTP, with no service worker or locks, it plays and saves", async (t) => {
  const args = [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1`];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  atEnd(t, () => browser.close());
  const { url, newDevice } = await openSite(t, PLAIN_NAME);
  const page = await openTab(await newDevice(browser), url);
  assert.equal(await page.evaluate(() => isSecureContext), false);

  await startBox(page);
  const before = await page.evaluate(position);
  await reload(page);
  assert.equal(await page.evaluate(position), before);
  await makeMove(page);
});

test("on a host that serves gzip files with Content-Encoding, the app, words and definitions all load", async (t) => {
  const folder = temporaryFolder(t);
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, "sample.data"), gzipSync("unpacked on the way"));
  const { host, visit } = await openSite(t);
  host.publish(folder);
  assert.equal(await (await fetch(`${host.url}sample.data`)).text(), "unpacked on the way");

  const page = await visit();
  await playAWord(page);
  await press(button(page, "smart"));
  await see(dialog(page), /pain|alert|stylish|clever/);
});

for (const name of ["index.html", "service-worker.js"]) {
  test(`scripts/site leaves alone a folder with somebody else's ${name}`, (t) => {
    const folder = temporaryFolder(t);
    writeFileSync(join(folder, name), "Mine");

    const { status, stderr } = spawnSync("scripts/site", [folder], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /holds another site/);
    assert.deepEqual(readdirSync(folder), [name]);
    assert.equal(readFileSync(join(folder, name), "utf8"), "Mine");
  });
}
