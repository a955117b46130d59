// The links that the page gives out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moves, takeStep } from "./harness/box.js";
import { answer, button, changeScreen, dialog, goTo, link, press, see, startMatch } from "./harness/player.js";
import { NEEDS_SERVER, openRoom, SITE } from "./harness/room.js";

async function linkOnShow(page) {
  const shown = await dialog(page).getByRole("textbox", { name: "The link" }).inputValue();
  await answer(page, "Close");
  return shown;
}

async function firstRoll(page) {
  await takeStep(page);
  await see(page, / rolls \d/);
  return (await moves(page)).find((move) => move.includes(" rolls ")).split(" rolls ")[1];
}

test("a server's links leave out the host's key, and work at a friend's own server", NEEDS_SERVER, async (t) => {
  const host = await (await openRoom(t)).visit();
  await startMatch(host, "box", ["Ann", "Bob"], { tiles: "12", seed: "#/3" });
  const rolled = await firstRoll(host);
  await press(button(host, "Menu"));
  await press(button(host, "Share these dice"));
  const dice = await linkOnShow(host);
  await goTo(host, "invasion?map=small&seed=1&turn=0");
  await press(button(host, "Link"));
  const invasion = await linkOnShow(host);
  for (const shared of [dice, invasion]) assert.match(shared, /^#\//);

  const friends = await openRoom(t);
  const friend = await friends.visit({}, { url: `${friends.url}#/history${dice}` });
  await changeScreen(friend, () => press(button(friend, "Start")));
  assert.equal(await firstRoll(friend), rolled);
  assert.equal(await friend.locator(".tile").count(), 12);

  const watcher = await friends.visit({}, { url: friends.url + invasion });
  assert.equal(await watcher.locator(".status").innerText(), await host.locator(".status").innerText());
});

test("the site links to its licences", { skip: SITE ? false : "the program has its own" }, async (t) => {
  const page = await (await openRoom(t)).visit();
  const response = await fetch(await link(page, "Licences and credits").getAttribute("href"));
  assert.match(await response.text(), /SCOWL/);
});
