import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { inOneInstant } from "./harness/clock.js";
import { answer, button, changeScreen, dialog, goTo, link, press, pressTwice } from "./harness/player.js";
import { reload, see, seeNo, startMatch, type } from "./harness/player.js";
import { beginPlay, entry, finishPlay, seeAccepted, startPlay, tapLetters } from "./harness/quackey.js";
import { typeWord, wordsOnSheet } from "./harness/quackey.js";
import { NEEDS_SERVER_AND_CHROMIUM, openRoom, SITE } from "./harness/room.js";

test("the rules give the points, the bonuses, par and how to take a word back", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page);
  await press(button(page, "Rules"));
  for (const text of ["First word", "Each further", "Bonus", /Par is/, "take a word back"]) {
    await see(dialog(page), text);
  }
});

for (const paced of [true, false]) {
  test(`typing lands whatever was clicked last, with pacing ${paced ? "on" : "off"}`, async (t) => {
    const page = await (await openRoom(t, { paced })).visit();
    await startPlay(page);
    const distractions = {
      team: () => press(button(page, "Shuffle")),
      time: () => press(button(page, "Enter")),
      steam: () => press(button(page, "team")).then(() => answer(page, "Keep it")),
      smile: () => press(button(page, "Rules")).then(() => answer(page, "Close")),
      master: () => press(page.locator("h1")),
      metal: () => page.keyboard.press("Shift+Tab"),
      async realist() {
        await reload(page);
        // With no server, the clock stops with the page, and the play waits for Start.
        if (SITE) await beginPlay(page);
      },
    };
    for (const [word, distract] of Object.entries(distractions)) {
      await distract();
      await typeWord(page, word);
    }
    assert.deepEqual((await wordsOnSheet(page)).sort(), Object.keys(distractions).sort());
  });
}

test("words typed without a pause all arrive, in order", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startPlay(page);
  await inOneInstant(page, () => page.keyboard.type("team\ntime\nmile\nrate\n"));
  await seeAccepted(page, "rate");
  assert.deepEqual(await wordsOnSheet(page), ["team", "time", "mile", "rate"]);
});

test("by touch, the tapped die is the one that dims, and taking a word back asks first", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page);
  assert.equal(await entry(page).getAttribute("autocorrect"), "off");

  const es = page.locator(".tray").getByRole("button", { name: "e", exact: true });
  await press(es.nth(1));
  assert.deepEqual(await es.evaluateAll((dice) => dice.map((die) => die.ariaPressed)), ["false", "true"]);
  await tapLetters(page, "at");
  await press(button(page, "Enter"));
  await seeAccepted(page, "eat");

  await pressTwice(button(page, "eat"), () => button(page, "Take it back").waitFor());
  await answer(page, "Keep it");
  assert.deepEqual(await wordsOnSheet(page), ["eat"]);
  await press(button(page, "eat"));
  await answer(page, "Take it back");
  await see(page, "eat is taken back.");
});

test("under qky, neither a second Enter nor one tap on Finish ends the play", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page, { rules: "qky" });
  await tapLetters(page, "team");
  await pressTwice(button(page, "Enter"), () => seeAccepted(page, "team"));
  await press(button(page, "Enter"));
  await type(page, "\n");

  await pressTwice(button(page, "Finish…"), () => see(page, "Finish this turn?"));
  await answer(page, "Keep playing");
  await typeWord(page, "time");
});

test("a solo play ends with its par, and History gives its score", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startPlay(page);
  await typeWord(page, "master");
  const score = await page.locator(".score strong").textContent();
  await finishPlay(page);
  await see(page, `Ann scores ${score}`);
  await see(page, "best with common words");

  await goTo(page, "history");
  await see(page, `Scored ${score}`);
  await seeNo(page.locator(".matches"), "Unfinished");
});

test("the next player is shown no rack, and is told of being vulnerable", async (t) => {
  const page = await (await openRoom(t, { paced: true })).visit();
  await startMatch(page, "quackey", ["Ann", "Bob"], { seed: "3", seconds: "off", vulnerable: "on" });
  await beginPlay(page);
  await finishPlay(page);
  await see(page, /Bob, are you ready\? You are vulnerable/);
  assert.equal(await page.locator(".tray").isVisible(), false);
});

test("a paced bot plays its rack while the person's result stays", async (t) => {
  const page = await (await openRoom(t, { paced: true })).visit(PHONE);
  await startMatch(page, "quackey", ["Ann", "bot:casual"], { seed: "3", seconds: "off" });
  await beginPlay(page);
  await finishPlay(page);
  await see(page, "Ann scores 0");
  await see(page, /Ann, are you ready\? You have 0, and Casual bot has [1-9]/);
});

test("after leaving and coming back, time runs out calmly", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "quackey", ["Ann"], { seed: "3", seconds: "8" });
  await page.locator("#connection").evaluate((line) => {
    window.warnings = [];
    new MutationObserver(() => window.warnings.push(line.textContent)).observe(line, { childList: true });
  });

  // The clock is the app's own, so no step may count on its still running.
  await press(button(page, "Start"));
  await seeNo(page, "are you ready?");
  await changeScreen(page, () => press(link(page, "Home")));
  await changeScreen(page, () => page.goBack());
  await see(page, "Time is up. Ann scores 0");
  assert.deepEqual(await page.evaluate(() => window.warnings), []);
});

test("the next rack starts with an empty box, and with no old refusal", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "quackey", ["Ann"], { seed: "3", seconds: "3000" });
  await beginPlay(page);
  await type(page, "zzz\n");
  await see(page, "zzz:");
  await type(page, "zz");
  await finishPlay(page);

  await press(button(page, "Another rack"));
  await beginPlay(page);
  await see(page, "Make a word from these letters.");
  assert.equal(await entry(page).inputValue(), "");
});

test("a word that arrives after the clock has stopped is named", NEEDS_SERVER_AND_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await startPlay(page);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());

  // The word is held up on its way, while the play ends.
  await page.route("**/api/page", async (route) => {
    if (route.request().postDataJSON().ask === "move") await see(page, "Ann scores 0");
    await route.continue();
  });
  await type(page, "team\n");
  await finishPlay(otherTab);
  await see(page, "Came after the clock had stopped, so not counted: team");
});
