// Plays what the manual shows, and saves a picture of each screen in the folder that PICTURES names.
// `scripts/screenshots` runs it, and joins the pictures.

import { join } from "node:path";
import { test } from "node:test";
import { takeStep } from "./harness/box.js";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { addPlayer, seePlaying, switchTo } from "./harness/family.js";
import { tapMap } from "./harness/invasion.js";
import { button, changeScreen, dialog, goTo, press, see, startMatch } from "./harness/player.js";
import { beginPlay, finishPlay, tapLetters, typeWord } from "./harness/quackey.js";
import { openRoom } from "./harness/room.js";

const STILL = { reducedMotion: "reduce" };
const TALL_PHONE = { ...PHONE, ...STILL, viewport: { width: 360, height: 700 }, deviceScaleFactor: 1.5 };

async function device(t, options = TALL_PHONE) {
  return (await openRoom(t)).visit(options);
}

function shoot(page, name) {
  return page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
}

test("the first screen", async (t) => {
  const page = await device(t);
  for (const name of ["Ann", "Bob"]) await addPlayer(page, name);
  await switchTo(page, "Ann");
  await shoot(page, "home");
});

for (const [name, options] of [
  ["box", TALL_PHONE],
  ["browser", { ...LAPTOP, ...STILL }],
]) {
  test(`a hint in the box: ${name}`, async (t) => {
    const page = await device(t, options);
    await startMatch(page, "box", ["Ann", "Bob", "bot:expert"], { seed: "3" });
    for (let step = 0; step < 3; step++) await takeStep(page);
    await see(page, "add up to 5");
    await press(button(page, "Hint"));
    await see(page, "Best first");
    await shoot(page, name);
  });
}

test("a word half made", async (t) => {
  const page = await device(t);
  await startMatch(page, "quackey", ["Ann"], { letters: "streamlite" });
  await beginPlay(page);
  for (const word of ["tea", "sit", "rat", "team", "mile", "smile", "stream"]) await typeWord(page, word);
  await tapLetters(page, "litt");
  await shoot(page, "quackey");
});

test("a road cut", async (t) => {
  const page = await device(t);
  await goTo(page, "invasion?map=big&seed=1&turn=1");
  await tapMap(page, [10, 5], [4.5, 1]);
  await page.locator('.verdict[aria-busy="false"]').waitFor();
  await shoot(page, "invasion");
});

test("a challenge taken up", async (t) => {
  const [ann, bob] = [await device(t), await device(t)];
  await startMatch(ann, "quackey", ["Ann"], { letters: "cadifrhusk" });
  await beginPlay(ann);
  for (const word of ["card", "dish", "fair", "shard", "chair", "radish"]) await typeWord(ann, word);
  await finishPlay(ann);
  await press(button(ann, "Challenge a friend"));
  const code = await dialog(ann).getByLabel("The link").inputValue();

  await addPlayer(bob, "Bob");
  await seePlaying(bob, "Bob");
  await goTo(bob, `challenge/${code}`);
  await shoot(bob, "welcome");
  await changeScreen(bob, () => press(button(bob, "Play")));
  await beginPlay(bob);
  for (const word of ["ask", "card", "duck", "fish", "shark", "chair", "crush"]) await typeWord(bob, word);
  await finishPlay(bob);
  await changeScreen(bob, () => press(button(bob, "See how you compare")));
  await shoot(bob, "versus");
});
