// One first play of each daily, whatever is done to the window or the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./harness/browser.js";
import { calendarDay, offer, playDaily, seeOnHome, setDay } from "./harness/family.js";
import { answer, button, changeScreen, goTo, press, reload, see } from "./harness/player.js";
import { beginPlay, finishPlay, returnToPlay } from "./harness/quackey.js";
import { NEEDS_CHROMIUM, NEEDS_SERVER, openRoom } from "./harness/room.js";

const THINKING_MS = 7000;

async function setUpDaily(page) {
  await press(offer(page, "The daily"));
  await answer(page, "Play");
  await button(page, "Start").waitFor();
}

async function secondsLeft(page) {
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":");
  return 60 * Number(minutes) + Number(seconds);
}

async function killServer(room) {
  await room.kill();
  await room.restart();
}

for (const { name, options, mishap } of [
  { name: "a reload", options: {}, mishap: () => {} },
  { name: "a kill of the server", options: NEEDS_SERVER, mishap: killServer },
]) {
  test(`after thinking, ${name} gives back two seconds at most`, options, async (t) => {
    const room = await openRoom(t);
    const page = await room.visit(PHONE);
    await setUpDaily(page);
    await beginPlay(page);
    await sleep(THINKING_MS);
    const before = await secondsLeft(page);

    await mishap(room);
    await reload(page);
    await returnToPlay(page);
    const after = await secondsLeft(page);
    assert.ok(after <= before + 2, `${before} seconds became ${after}`);
  });
}

test("a second window gives no second first play", NEEDS_CHROMIUM, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit(PHONE);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await offer(second, "The daily").waitFor();

  await setUpDaily(page);
  await beginPlay(page);
  await press(offer(second, "The daily"));
  await second.waitForURL(page.url());
  await finishPlay(page);
  await see(page, "Streak: 1 day");

  await goTo(page, "history");
  assert.equal(await page.locator(".matches li").count(), 1);
});

test("a daily that is set up before midnight and first seen after it is late", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await setUpDaily(page);
  await setDay(page, 1);
  await beginPlay(page);
  await finishPlay(page);
  await see(page, "Played on a later day");
  await seeOnHome(page, "The daily", "Quackey, the same for everyone today");
});

test("a played day of the calendar opens its result", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  const date = await setDay(page, -1);
  const { id } = await playDaily(page, "Ann");
  await setDay(page, 0);

  await goTo(page, "stats");
  const day = await calendarDay(page, date);
  await changeScreen(page, () => press(day));
  await see(page, `Oddsbox Quackey ${date}`);
  assert.ok(page.url().endsWith(id));
});
