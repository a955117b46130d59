import assert from "node:assert/strict";
import { test } from "node:test";
import { atEnd } from "../../browser/harness/clean-up.js";
import { openHost } from "../harness/host.js";
import { SITE } from "../harness/site.js";
import { position } from "../harness/table.js";
import { until } from "../harness/until.js";
import { visitInWebKit as visit } from "../harness/webkit.js";

const ROLLED = '.dice[aria-label^="The dice show"]';

async function rollOnce(t) {
  const tab = await visit(t, "new/box?seat-1=Ann&seat-2=&seed=3");
  await tab.press("Start");
  await tab.press("Roll two dice");
  await tab.see(ROLLED);
  return tab;
}

test("Shut the Box starts, and its match survives a reload", async (t) => {
  const tab = await rollOnce(t);
  const before = await tab.evaluate(position);
  await tab.reload();
  await tab.see(ROLLED);
  assert.equal(await tab.evaluate(position), before);
});

test("a match survives a visit to another site, by Back and by its address", async (t) => {
  const tab = await rollOnce(t);
  const before = await tab.evaluate(position);
  const match = await tab.evaluate(() => location.href);
  const elsewhere = await openHost(SITE);
  atEnd(t, elsewhere.close);

  for (const comeBack of [() => tab.goto(match), () => tab.back()]) {
    await tab.evaluate(() => (document.title = "Left"));
    await tab.goto(`${elsewhere.url}service-worker.js`);
    await comeBack();
    const title = () => tab.evaluate(() => document.title).catch(() => "");
    await until("the page is opened afresh", async () => (await title()).endsWith("· Oddsbox"));
    assert.doesNotMatch(await tab.evaluate(() => document.body.textContent), /open in another tab/);
    assert.equal(await tab.evaluate(position), before);
  }
});

test("Quackey starts, and takes a word", async (t) => {
  const tab = await visit(t, "new/quackey?seat-1=Ann&seat-2=&letters=streamlite&seconds=3000");
  await tab.press("Start");
  await tab.see(".controls");
  await tab.press("Start");
  await tab.enter('input[aria-label="Your word"]', "smart");
  await tab.see(".sheet .word", "smart");
});

test("an invasion starts", async (t) => {
  const tab = await visit(t, "invasion?seed=1&turn=5");
  await tab.see("main", "Turn 5");
});

/** Runs in the page. */
function measureDialog() {
  const body = document.querySelector("dialog .body");
  const content = body.lastElementChild.getBoundingClientRect().bottom - body.getBoundingClientRect().top;
  const { top, bottom } = document.querySelector("dialog").getBoundingClientRect();
  return { spare: body.clientHeight - content, isOnScreen: top >= 0 && bottom <= innerHeight };
}

test("a dialog is as tall as its content, and a long one stays on the screen", async (t) => {
  const tab = await visit(t, "history");
  await tab.press("Export");
  await tab.see("dialog[open]", "Exported");
  const { spare } = await tab.evaluate(measureDialog);
  assert.ok(spare >= 0 && spare < 8, `it has ${spare} pixels to spare`);

  await tab.evaluate(() => (document.querySelector("dialog .body > :last-child").textContent = "Word ".repeat(2000)));
  const long = await tab.evaluate(measureDialog);
  assert.ok(long.spare < 0 && long.isOnScreen, JSON.stringify(long));
});
