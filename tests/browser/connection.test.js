import assert from "node:assert/strict";
import { test } from "node:test";
import { moves, nextStep } from "./harness/box.js";
import { button, link, press, see, seeNo, startMatch } from "./harness/player.js";
import { NEEDS_SERVER, NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";

const TABS = 7;
const CONNECTIONS_OF_A_BROWSER = 6;

test("an outage is one calm line, and a move made during it is made once", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t, { paced: true });
  const page = await room.visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  await nextStep(page);
  await room.kill();
  await see(page, "Reconnecting…");
  await press(button(page, "Roll two dice"));

  await room.restart();
  await see(page, "Ann rolls");
  await seeNo(page, "Reconnecting");
  assert.equal((await moves(page)).length, 2);
  assert.equal(await page.locator(".headline .bad").textContent(), "");
});

test("the line goes when the server is back, though nobody moves", NEEDS_SERVER_AND_CHROMIUM, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit();
  await startMatch(page, "box", ["Ann"]);
  await room.kill();
  await see(page, "Reconnecting");

  // A watch would clear the line too, but only when its long wait was over.
  await page.route("**/api/page", (route) => route.request().postDataJSON().ask === "watch" || route.continue());
  await room.restart();
  await seeNo(page, "Reconnecting");
});

test("a screen that is asked for during an outage comes by itself", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit();
  await room.kill();
  await press(link(page, "Statistics"));
  await see(page, "Reconnecting");
  await room.restart();
  await see(page, "Finish a round");
});

test("seven match tabs of one browser leave connections free for moves", NEEDS_SERVER_AND_CHROMIUM, async (t) => {
  const room = await openRoom(t);
  const device = (await room.visit()).context();
  const unanswered = new Set();
  device.on("request", (request) => unanswered.add(request));
  device.on("requestfinished", (request) => unanswered.delete(request));
  device.on("requestfailed", (request) => unanswered.delete(request));

  const tabs = [];
  for (let count = 0; count < TABS; count++) {
    const tab = await device.newPage();
    await tab.goto(room.url);
    await see(tab, "Three games");
    await startMatch(tab, "box", ["Ann"]);
    tabs.push(tab);
  }

  // If every tab's watch were kept waiting, no more than one of them would ever be between two requests.
  await device.waitForEvent("requestfinished", () => unanswered.size < CONNECTIONS_OF_A_BROWSER - 1);
  for (const tab of tabs) {
    await press(button(tab, "Roll two dice"));
    await see(tab, "Ann rolls");
  }
});
