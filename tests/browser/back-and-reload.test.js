// Back, Forward and a reload keep the user's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { addPlayer, seePlaying } from "./harness/family.js";
import { button, changeScreen, goTo, link, press, pressTwice } from "./harness/player.js";
import { reload, see, startMatch } from "./harness/player.js";
import { finishPlay, startPlay } from "./harness/quackey.js";
import { openRoom, SITE } from "./harness/room.js";

const back = (page) => changeScreen(page, () => page.goBack());

test("a match that has had no move yet survives a look at the statistics", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann", "Bob"]);
  await goTo(page, "stats");
  await back(page);
  await see(page, "Ann, roll the dice.");
});

test("a match survives a visit to another page, by its address and by Back", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  await press(button(page, "Roll two dice"));
  await see(page, "Ann rolls 4 and 6");
  const match = page.url();

  for (const comeBack of [() => page.goto(match), () => page.goBack()]) {
    await page.evaluate(() => (window.wasLeft = true));
    await page.goto(await page.locator("link[rel=icon]").evaluate((icon) => icon.href));
    await comeBack();
    // Safari brings the old page back. The site has stopped that one's worker, and must start afresh.
    if (SITE) await page.waitForFunction(() => !window.wasLeft);
    await see(page, "Ann rolls 4 and 6");
  }
  await playRound(page);
});

test("Back and a reload keep a form", async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "new/box");
  const field = (label) => page.getByLabel(label, { exact: true });
  await field("Seat 1").fill("Ann");
  await field("Tiles").selectOption("12");
  await field("Real dice").check();

  const leaveAndReturn = async () => {
    await changeScreen(page, () => press(link(page, "History")));
    await back(page);
  };
  for (const interrupt of [leaveAndReturn, () => reload(page)]) {
    await interrupt();
    const values = [field("Seat 1").inputValue(), field("Tiles").inputValue(), field("Real dice").isChecked()];
    assert.deepEqual(await Promise.all(values), ["Ann", "12", true]);
  }
});

test("a new address does not take the scroll of the screen that it leaves", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await changeScreen(page, () =>
    page.evaluate(() => {
      scrollTo(0, 200);
      location.hash = "#/new/invasion";
      // A press keeps the scroll, as the end of a scroll does, and this one comes before the screen changes.
      document.body.click();
    }),
  );
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("Back, Forward and a reload restore the scroll", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await addPlayer(page, "Ann");
  await seePlaying(page, "Ann");
  await page.setViewportSize({ width: 360, height: 480 });
  const setUp = page.getByRole("button", { name: /^More games/ });
  await setUp.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  assert.ok(scrolled > 0);

  await changeScreen(page, () => press(setUp));
  await back(page);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await reload(page);
  assert.equal(await page.evaluate(() => scrollY), scrolled);

  await changeScreen(page, () => page.goForward());
  await button(page, "Start").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a reload keeps a form's further rules unfolded", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "new/box");
  await press(page.getByText("More rules"));
  await reload(page);
  assert.equal(await page.getByLabel("Seed", { exact: true }).isVisible(), true);
});

test("Back from a review restores the scroll of a play's result", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await page.setViewportSize({ width: 320, height: 400 });
  await startPlay(page);
  await finishPlay(page);
  await link(page, "Full review").evaluate((element) => element.scrollIntoView({ block: "center" }));
  const scrollOfPanel = () => page.locator(".info").evaluate((panel) => panel.scrollTop);
  const scrolled = await scrollOfPanel();
  assert.ok(scrolled > 0);

  await changeScreen(page, () => press(link(page, "Full review")));
  await back(page);
  assert.equal(await scrollOfPanel(), scrolled);
});

test("a double tap on Resume presses nothing in the match", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann"]);
  await press(button(page, "Roll two dice"));
  await see(page, "Ann rolls");
  await goTo(page, "history");
  await pressTwice(link(page, "Resume"), async () => {
    await see(page, "Ann rolls");
    await page.locator(".play").evaluate((play) => play.addEventListener("click", () => (window.wasPressed = true)));
  });
  assert.equal(await page.evaluate(() => "wasPressed" in window), false);
});
