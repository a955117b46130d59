import assert from "node:assert/strict";
import { test } from "node:test";
import { BY_HAND, BY_KEYS, mainButton, moves, nextStep, pickedTiles, playRound, takeStep } from "./harness/box.js";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { answer, button, changeScreen, goTo, link, press, pressTwice } from "./harness/player.js";
import { reload, see, startMatch, type } from "./harness/player.js";
import { openRoom } from "./harness/room.js";

const WAYS = [
  { how: "by touch, with pacing", device: PHONE, way: BY_HAND, paced: true },
  { how: "by touch, with no pacing", device: PHONE, way: BY_HAND, paced: false },
  { how: "by keyboard, with pacing", device: LAPTOP, way: BY_KEYS, paced: true },
  { how: "by keyboard, with no pacing", device: LAPTOP, way: BY_KEYS, paced: false },
];

for (const { how, device, way, paced } of WAYS) {
  test(`a match against a bot shows its winnings everywhere, ${how}`, async (t) => {
    const page = await (await openRoom(t, { paced })).visit(device);
    await startMatch(page, "box", ["Ann", "bot:perfect"], { seed: "3", ante: "5", rounds: "1" });
    await playRound(page, way);
    if (paced) await way.go(page);
    await see(page, /wins the match/);
    await press(page.getByText("Luck and skill"));
    await see(page, /\d+% of perfectly played turns/);

    await changeScreen(page, () => press(link(page, "Full review")));
    await see(page, "Winnings");
    await see(page, "+5.00");
    await goTo(page, "history");
    await see(page, /To settle up: (Ann pays Perfect bot|Perfect bot pays Ann) 5\.00/);
  });
}

for (const paced of [true, false]) {
  test(`a double tap on Shut does not roll, with pacing ${paced ? "on" : "off"}`, async (t) => {
    const page = await (await openRoom(t, { paced })).visit(PHONE);
    await startMatch(page, "box", ["Ann"], { seed: "3" });
    await takeStep(page);
    await takeStep(page, {
      ...BY_HAND,
      go: () => pressTwice(mainButton(page), () => button(page, "Roll two dice").waitFor()),
    });

    assert.equal(await nextStep(page), "Roll two dice");
    assert.match((await moves(page))[0], /^Ann shuts/);
  });
}

test("after Hint is clicked, Enter shuts and the hint closes with its choice", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  await takeStep(page);
  await takeStep(page, {
    ...BY_HAND,
    async go() {
      await press(button(page, "Hint"));
      await see(page, "Best first");
      await type(page, "\n");
    },
  });

  await see(page, "Ann shuts");
  assert.equal(await button(page, "Hint").getAttribute("aria-pressed"), "false");
  assert.equal(await page.getByText("Best first").count(), 0);
});

test("Cheat has something to say before a roll and after it", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  await type(page, "c");
  await see(page, "What each roll would allow");
  await type(page, "\n");
  await see(page, /Ways to make \d+/);
});

test("a reload keeps the moves and the dice", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  for (let step = 0; step < 3; step++) await takeStep(page, BY_KEYS);
  await nextStep(page);
  const shown = async () => [await moves(page), await page.locator(".dice").getAttribute("aria-label")];
  const before = await shown();
  assert.equal(before[0].length, 4);

  await reload(page);
  assert.deepEqual(await shown(), before);
});

test("with twelve tiles, 10 is one tile, and the keys are shown", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { tiles: "12", "real-dice": "on" });
  await type(page, "64\n");
  await see(page, "10 is 1 then 0");

  await type(page, "10");
  assert.deepEqual(await pickedTiles(page), [10]);
  await type(page, "\n");
  await see(page, "Ann shuts 10.");

  await type(page, "12\n");
  await see(page, "add up to 3");
  await type(page, "12");
  assert.deepEqual(await pickedTiles(page), [1, 2]);
});

test("ending a match asks first", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "bot:casual"], { seed: "3" });
  await playRound(page);
  await pressTwice(button(page, "End the match…"), () => see(page, "End the match for good?"));
  await answer(page, "Play on");
  assert.equal(await nextStep(page), "Next round");

  await press(button(page, "End the match…"));
  await answer(page, "End the match");
  await see(page, /wins the match/);
});
