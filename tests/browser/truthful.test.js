// A question says what will happen, and what was typed is never dropped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound, playShortTurn, enterRoll } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { answer, button, changeScreen, dialog, goTo, link, press, reload } from "./harness/player.js";
import { see, startMatch, type } from "./harness/player.js";
import { entry, startPlay, tapLetters, typeWord } from "./harness/quackey.js";
import { NEEDS_SERVER, openRoom } from "./harness/room.js";

test("Finish enters the word in the box, and warns a vulnerable player who is short", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page, { vulnerable: "on" });
  await tapLetters(page, "team");
  await press(button(page, "Finish…"));
  await see(dialog(page), /team \+120\s+You are vulnerable, and 120 is short of 500, so you would score -500/);
  await answer(page, "Keep playing");

  await type(page, "realist.");
  await see(dialog(page), "Your score of 620 will stand.");
  await answer(page, "Finish");
  await see(page, "Ann scores 620");
});

test("a newcomer's name is used by Done, and asked about after Escape", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  await playRound(page);
  const typeName = async (name) => {
    await press(button(page, "Join or leave…"));
    await dialog(page).getByRole("textbox").fill(name);
  };

  await typeName("Cy");
  await answer(page, "Done");
  await see(page.locator(".badges"), "Cy");

  await typeName("cy");
  await press(button(page, "Done"));
  await see(dialog(page), "cannot join");

  await dialog(page).getByRole("textbox").fill("Dee");
  await page.keyboard.press("Escape");
  await see(dialog(page), "Add the newcomer?");
  await answer(page, "Join");
  await see(page.locator(".badges"), "Dee");
});

test("a hint that is left open does not mark the next player", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann", "Bob"], { "real-dice": "on" });
  await press(button(page, "Hint"));
  await see(page, "Best first");
  await playShortTurn(page);

  await enterRoll(page, [4, 5]);
  await press(button(page, "Tile 9"));
  await press(button(page, "Shut 9"));
  await press(button(page, "Menu"));
  await changeScreen(page, () => press(link(page, "Review")));
  await page.getByRole("row", { name: /^Bob 1 of 1 100.0%$/ }).waitFor();
});

test("Back closes a dialog before it leaves a screen, and a dialog leaves no step behind", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann"]);
  const back = () => page.evaluate(() => history.back());
  const isAtTable = () => button(page, "Roll two dice").waitFor();

  await press(button(page, "Rules"));
  await dialog(page).waitFor();
  await back();
  await dialog(page).waitFor({ state: "detached" });
  await isAtTable();

  await press(button(page, "Menu"));
  await answer(page, "Scores and moves");
  await answer(page, "Close");
  await press(button(page, "Menu"));
  await dialog(page).waitFor();
  await reload(page);

  await press(button(page, "Menu"));
  await changeScreen(page, () => press(link(page, "Review")));
  await changeScreen(page, back);
  await isAtTable();
  await changeScreen(page, back);
  await button(page, "Start").waitFor();
});

test("a refused upload stays refused until it is removed", async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "new/invasion");
  const file = { name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(2 << 20, "a") };
  await page.getByLabel("A map of your own").setInputFiles(file);
  await see(page, "is too large");

  await page.getByLabel("Aliens", { exact: true }).selectOption({ index: 0 });
  await reload(page);
  await press(button(page, "Start"));
  await see(page, "is too large");
  assert.match(page.url(), /new\/invasion/);

  await press(button(page, "Remove"));
  await changeScreen(page, () => press(button(page, "Start")));
});

test("a phone that has slept asks the table for the time", NEEDS_SERVER, async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page);

  // To the page, the phone sleeps for ten minutes. The server's clock, which rules, has not moved.
  await page.evaluate(() => {
    const realNow = Date.now;
    Date.now = () => realNow() + 600_000;
  });
  await see(page.getByRole("timer"), /^(39|40):/);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await see(page.getByRole("timer"), /^(49|50):/);
});

test("a tap gives a used letter back, and one press clears the word", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page);
  await typeWord(page, "eat");
  await tapLetters(page, "steam");
  await press(page.locator(".tray").getByRole("button", { name: "t", pressed: true }));
  assert.equal(await entry(page).inputValue(), "seam");

  await press(button(page, "Clear the word"));
  assert.equal(await page.locator(".tray .used").count(), 0);
  await type(page, "mil");
  await page.keyboard.press("Escape");
  assert.equal(await entry(page).inputValue(), "");
});
