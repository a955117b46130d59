import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRoll, moves, nextStep, playShortTurn } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { button, press, pressTwice, reload, see, seeNo, startMatch, type } from "./harness/player.js";
import { openRoom } from "./harness/room.js";

const REAL = { "real-dice": "on" };

test("a roll that is typed after a click on Undo is entered, and undoes nothing more", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], REAL);
  await enterRoll(page, [1, 1]);
  await press(button(page, "Shut 2"));
  await enterRoll(page, [3, 4]);
  await see(page, "add up to 7");

  await press(button(page, "Undo"));
  await see(page, "What does the first die show?");
  await button(page, "Undo").waitFor();
  await type(page, "4 4\n");
  await see(page, "add up to 8");
  assert.ok((await moves(page)).includes("Ann shuts 2."));
});

test("each face is asked for, a total is refused, and the refusal goes with its cause", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], REAL);
  await type(page, "8");
  await see(page, "Give each die's face, not their total.");

  await type(page, "1");
  await see(page, "And the second die?");
  await seeNo(page, "not their total");
  await type(page, "2");
  await see(page, "Is that right?");
  assert.equal(await nextStep(page), "Enter the roll");
});

for (const paced of [true, false]) {
  test(`a match's last roll can be undone until a press closes it, with pacing ${paced ? "on" : "off"}`, async (t) => {
    const page = await (await openRoom(t, { paced })).visit(PHONE);
    await startMatch(page, "box", ["Ann"], { ...REAL, rounds: "1" });
    const undoPlace = await page.getByRole("button", { name: "Undo" }).boundingBox();
    await playShortTurn(page);
    await button(page, "All correct: go on").waitFor();
    await reload(page);
    assert.deepEqual(await button(page, "Undo").boundingBox(), undoPlace);

    await pressTwice(button(page, "Undo"), () => button(page, "Face 1").waitFor());
    await enterRoll(page, [1, 1]);
    await press(button(page, "All correct: go on"));
    await button(page, "Play again").waitFor();
    await see(page, "43");
  });
}

test("between rounds, Undo keeps its place, and the last roll can still be undone", async (t) => {
  const page = await (await openRoom(t, { paced: true })).visit(PHONE);
  await startMatch(page, "box", ["Ann"], REAL);
  const undoPlace = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await playShortTurn(page);
  await button(page, "End the match…").waitFor();
  assert.deepEqual(await button(page, "Undo").boundingBox(), undoPlace);

  await press(button(page, "Undo"));
  await see(page, "What does the first die show?");
});

test("Quackey takes a rack of real dice, and gives it back at Undo", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "quackey", ["Ann"], { ...REAL, seconds: "off" });
  await see(page, "roll 10 dice and type them");
  await type(page, "streamlite\n");
  await see(page, "Make a word");

  await press(button(page, "Undo"));
  await see(page, "roll 10 dice and type them");
  await type(page, "streamlike\n");
  await button(page.locator(".tray"), "k").waitFor();
});

test("a rack that is taken back keeps its time, and what was being typed is not called late", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "quackey", ["Ann"], { ...REAL, seconds: "3000" });
  await type(page, "streamlite\n");
  await see(page, "Make a word");
  await type(page, "stream");

  await press(button(page, "Undo"));
  await see(page, "The turn is paused, with");
  await seeNo(page, "Came after the clock had stopped");
});
