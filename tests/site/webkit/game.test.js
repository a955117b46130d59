// What makes the page a game, where engines differ: its layout, its history, and a round from start to end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../harness/until.js";
import { visitInWebKit as visit } from "../harness/webkit.js";

/** Runs in the page. */
function layoutFaults(selector) {
  const faults = [];
  const boxes = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  if (boxes.length === 0) faults.push("nothing matches");
  if (boxes.some(({ width, right, bottom }) => !width || right > innerWidth || bottom > innerHeight))
    faults.push("out of view");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  return faults;
}

test("Home has the daily and the three games in view", async (t) => {
  const tab = await visit(t, "");
  await tab.see(".daily");
  assert.deepEqual(await tab.evaluate(layoutFaults, ".daily, .game h2"), []);
});

test("a match is played by keyboard to its winner's screen, and again", async (t) => {
  const tab = await visit(t, "new/box?seat-1=Ann&seat-2=bot:novice&real-dice=on&rounds=1&ante=5");
  await tab.press("Start");
  await tab.see(".tip", "the lowest wins");
  assert.deepEqual(await tab.evaluate(layoutFaults, ".tile, .tip, .controls button"), []);

  await tab.type("11\n");
  await tab.see(".controls .primary", "Shut 2");
  await tab.type("\n");
  await tab.see(".feed", "Ann shuts 2.");
  await tab.type("11\n");
  await tab.press("All correct");
  await tab.see(".ending", "the match");
  assert.deepEqual(await tab.evaluate(layoutFaults, ".ending h2, .controls .primary"), []);

  await tab.press("Play again");
  await tab.see(".headline", "Ann, roll your own dice.");
});

test("Finish enters the last word and says what it will cost, and Back closes the question", async (t) => {
  const tab = await visit(t, "new/quackey?seat-1=Ann&seat-2=&letters=streamlite&seconds=3000&vulnerable=on");
  await tab.press("Start");
  await tab.see(".welcome");
  await tab.press("Start");
  for (const letter of "steam") await tab.press(letter, ".letter:not(.used)");
  await tab.press("s", ".letter.used");

  await tab.press("Finish…");
  await tab.see("dialog[open]", "120 is short of 500");
  await tab.evaluate(() => history.back());
  await until("the dialog closes", () => tab.evaluate(() => document.querySelector("dialog") === null));
  await tab.see(".sheet .word", "team");

  await tab.press("Finish…");
  await tab.press("Finish anyway");
  await tab.see(".result", "Ann scores -500");
});
