// Plain play, for tests that are about something else.

import { takeStep, tilesMaking } from "../../browser/harness/box.js";
import { startMatch } from "../../browser/harness/player.js";
import { startPlay, typeWord } from "../../browser/harness/quackey.js";
import { until } from "../../browser/harness/until.js";

/** Runs in the page. It differs after every move. */
export function position() {
  const feed = [...document.querySelectorAll(".feed li")].map((line) => line.textContent);
  const open = [...document.querySelectorAll(".tile:not(.shut)")].map((tile) => Number(tile.textContent));
  return JSON.stringify({ dice: document.querySelector(".dice")?.ariaLabel, open, feed });
}

/** Tiles that make the roll, highest first, or none if no roll waits. */
export async function tilesToShut(page) {
  const sum = await page.evaluate(() => document.querySelector(".sum")?.textContent);
  const { open } = JSON.parse(await page.evaluate(position));
  return sum ? tilesMaking(Number(sum.split(" of ")[1]), open) : [];
}

export function untilMoved(page, before) {
  return until(`the box moves on from ${before}`, async () => (await page.evaluate(position)) !== before);
}

/** Rolls or shuts, whichever is asked, and waits to see it. */
export async function makeMove(page) {
  const before = await page.evaluate(position);
  await takeStep(page);
  await untilMoved(page, before);
}

/** Seats Ann alone at the box. After an odd number of moves she has a roll to answer. */
export async function startBox(page, moves = 1) {
  await startMatch(page, "box", ["Ann"], { seed: "3" });
  for (let move = 0; move < moves; move++) await makeMove(page);
}

/** Starts Quackey, and leaves Ann in mid-play with "smart" on her sheet. */
export async function playAWord(page) {
  await startPlay(page);
  await typeWord(page, "smart");
}
