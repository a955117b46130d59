// From Home to the end of a first round, with the bots at their own pace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BY_HAND, BY_KEYS, nextStep, playRound, takeStep } from "./harness/box.js";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { goHome, offer } from "./harness/family.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, goTo, press, reload, see, seeNo, startMatch } from "./harness/player.js";
import { entry, finishPlay, startPlay, typeWord } from "./harness/quackey.js";
import { openRoom } from "./harness/room.js";

const STILL = { ...LAPTOP, reducedMotion: "reduce" };

test("Home has who is playing, the daily and all three games on its first screen", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await inspect(t, page, "home-first", [".playing .chip", ".daily", ".game h2", ".offers button"]);
});

for (const [name, device, way] of [
  ["by touch", PHONE, BY_HAND],
  ["by keyboard, with reduced motion", STILL, BY_KEYS],
]) {
  test(`a first turn is taught, and its end stays until it is seen, ${name}`, async (t) => {
    const page = await (await openRoom(t, { paced: true })).visit(device);
    await startMatch(page, "box", ["Ann", "Bob"], { seed: "3", rounds: "2" });
    await see(page, "Those left open make your score");
    await takeStep(page, way);
    await see(page, "No one tile makes 10");
    await playRound(page, way);

    assert.equal(await nextStep(page), "Bob's turn");
    await see(page.locator(".plaque"), /No move makes \d+/);
    await way.go(page);
    await see(page, "Bob, roll the dice.");
    await page.locator(".badges [aria-current=true]").getByText("Bob").waitFor();
    await page.getByRole("img", { name: "No dice yet" }).waitFor();

    await press(button(page, "Skip tips"));
    await takeStep(page, way);
    assert.equal(await page.locator(".tip").count(), 0);
    await playRound(page, way);
    assert.equal(await nextStep(page), "Next round");
    assert.equal(
      await page.evaluate(() => document.getAnimations().length > 0 && matchMedia("(prefers-reduced-motion)").matches),
      false,
    );
  });
}

test("no animation holds up a move", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  // Nothing that moves will ever come to rest.
  await page.evaluate(() => {
    setInterval(() => document.getAnimations().forEach((animation) => animation.pause()));
  });

  await playRound(page, BY_KEYS);
  assert.equal(await nextStep(page), "Next round");
  await startPlay(page);
  for (const word of ["eat", "team"]) await typeWord(page, word);
});

test("a first rack is taught, its score is explained, and a second needs no tips", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page);
  await see(page, "Spell a word of 3 letters or more");
  for (const word of ["eat", "tea", "team"]) await typeWord(page, word);
  await finishPlay(page);
  await page.getByRole("row", { name: "+70 eat 60 tea 10" }).waitFor();
  await see(page, "was there, and would have added");
  await seeNo(page, "near misses");

  await startPlay(page);
  assert.equal(await page.locator(".tip").count(), 0);
});

test("Study shuffles, gives a first letter, and can be silenced", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await press(offer(page, "The daily"));
  await answer(page, "Play");
  await press(button(page, "Start"));
  await finishPlay(page);
  await see(page, "A streak begins");
  await goHome(page);
  await goTo(page, "study");

  const letters = async () => (await page.locator(".tray .letter").allTextContents()).join("");
  const before = await letters();
  await page.evaluate(() => {
    let lot = 0;
    Math.random = () => (lot -= 1);
  });
  await press(button(page, "Shuffle"));
  assert.equal(await letters(), [...before].reverse().join(""));

  await press(button(page, "First letter"));
  const [, first] = (await page.locator(".clue").textContent()).match(/It begins with (.)\./);
  await entry(page).fill("a");
  assert.equal(await button(page, "Enter").count(), 0, "a word that is only begun is no answer");
  await entry(page).fill("");
  await press(button(page, "Show the word"));
  const word = await page.locator(".study .card strong").innerText();
  assert.equal(word[0], first.toLowerCase());
  assert.equal(await letters(), word, "the word stays on its own letters");

  await press(button(page, "Next word"));
  await entry(page).waitFor();

  await press(button(page, "Turn the sound off"));
  await reload(page);
  await button(page, "Turn the sound on").waitFor();
});
