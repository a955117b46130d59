import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { exportFile } from "./harness/family.js";
import { answer, button, dialog, goTo, link, press, pressTwice } from "./harness/player.js";
import { see, seeNo, startMatch, tabTo, type } from "./harness/player.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

function offer(page, game, label) {
  return page.getByRole("region", { name: game }).getByRole("button", { name: label });
}

test("a game starts in one tap, and the name is asked once", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await press(offer(page, "Shut the Box", "Play alone"));
  await dialog(page).getByRole("textbox").fill("Ann");
  await answer(page, "Play");
  await see(page, "Ann, roll the dice.");

  await press(link(page, "Home"));
  await press(offer(page, "Quackey", "Play a bot"));
  await button(page, "Start").waitFor();
  assert.deepEqual(await page.locator(".badges b").allTextContents(), ["Ann", "Casual bot"]);
});

test("the last rules are offered by name, in a player's words, and never reused in silence", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { tiles: "4", "real-dice": "on" });
  await goTo(page, "");
  const again = await page.getByRole("button", { name: "As last time" }).textContent();
  assert.match(again, /4 tiles.*real dice/);
  assert.doesNotMatch(again, /high-shut|scoring sum/);

  await press(offer(page, "Shut the Box", "Play alone"));
  await answer(page, "Play");
  await button(page, "Roll two dice").waitFor();
  assert.equal(await page.locator(".tile").count(), 9);
});

test("the keyboard alone gets from the first page to a roll, the rules and back", async (t) => {
  const page = await (await openRoom(t, { paced: true })).visit();
  await tabTo(offer(page, "Shut the Box", "Play alone"));
  await type(page, "\n");
  await dialog(page).waitFor();
  await type(page, "Ann\n");
  await see(page, "Ann, roll the dice.");
  await type(page, "\n");
  await see(page, "Ann rolls");

  await tabTo(button(page, "Rules"));
  await type(page, "\n");
  await see(dialog(page), "lowest score");
  await page.keyboard.press("Escape");
  await tabTo(link(page, "Home"));
  await type(page, "\n");
  await link(page, "Resume").waitFor();
});

test("a double click on Start makes one match", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "new/box");
  await pressTwice(button(page, "Start"));
  await button(page, "Roll two dice").waitFor();
  // History leaves out a match in which nothing has happened, and an export does not.
  const exported = await readFile(await exportFile(page), "utf8");
  assert.equal(exported.match(/"type":"journal"/g).length, 1);
});

test("a form names its fault until it is mended, and hides what does not apply", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await press(offer(page, "Shut the Box", "With friends"));
  await dialog(page).getByRole("textbox").fill("Ann");
  await answer(page, "Play");
  await page.getByLabel("Seat 2", { exact: true }).fill("ann");
  await see(page, "is taken");
  await see(page, "Ante");
  await press(button(page, "How to play"));
  await see(dialog(page), "lowest score");
  await answer(page, "Close");

  await press(button(page, "Remove Seat 2"));
  await seeNo(page, "is taken");
  await seeNo(page, /^Ante$/);
});

test("a switch shows the rule that Start would use", async (t) => {
  const page = await (await openRoom(t)).visit();
  const isOn = (name) => page.getByRole("switch", { name }).isChecked();
  await goTo(page, "new/quackey");
  assert.deepEqual([await isOn("Same rack"), await isOn("Real dice")], [true, false]);
  await goTo(page, "new/quackey?same-rack=No&real-dice=yes");
  assert.deepEqual([await isOn("Same rack"), await isOn("Real dice")], [false, true]);
});

test("a name that looks like markup stays text", async (t) => {
  const name = "<img src=x>";
  const page = await (await openRoom(t)).visit();
  // At the very end of an address, the bracket would be taken for a message's.
  await startMatch(page, "box", [name], { tiles: "9" });
  await see(page, `${name}, roll the dice.`);
  await playRound(page);
  for (const place of ["history", "", "players", "stats"]) {
    await goTo(page, place);
    await see(page, name);
  }
});

test("with storage blocked, the page still plays", NEEDS_CHROMIUM, async (t) => {
  function blockStorage() {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage"]) Object.defineProperty(window, store, { get: refuse });
  }

  const page = await (await openRoom(t)).visit(PHONE, { prepare: blockStorage });
  await press(offer(page, "Shut the Box", "Play alone"));
  await answer(page, "Play");
  await press(button(page, "Roll two dice"));
  await see(page, "Player 1 rolls");
});
