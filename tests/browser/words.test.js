import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, changeScreen, copiedText, dialog, goTo, link, press, reload } from "./harness/player.js";
import { see, startMatch, type } from "./harness/player.js";
import { beginPlay, entry, finishPlay, seeAllowed, showLessons } from "./harness/quackey.js";
import { startPlay, tapLetters, typeWord } from "./harness/quackey.js";
import { openRoom } from "./harness/room.js";

test("any word on the sheet, in the lesson or in the review gives its meaning at a tap", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startPlay(page, { letters: "cadifrhusk" });
  const lookUp = async (chip, meaning, close = "Close") => {
    await press(chip);
    await see(dialog(page), meaning);
    await answer(page, close);
  };

  await typeWord(page, "shark");
  await lookUp(button(page, "shark"), /fish/, "Keep it");
  await type(page, "dfh\n");
  await button(page, "Allow dfh").waitFor();
  await inspect(t, page, "words-allow", [".tray", ".entry"]);
  await press(button(page, "Allow dfh"));
  await seeAllowed(page, "dfh");

  await finishPlay(page);
  await showLessons(page);
  await see(page, /of \w+ letters was worth \d+/);
  await page.getByText("beside a perfect one").evaluate((heading) => heading.scrollIntoView());
  await inspect(t, page, "words-lesson");
  await press(page.getByText(/Show the \d+ words/));
  await lookUp(button(page.locator("details details"), "duck★"), /bird/);

  await changeScreen(page, () => press(link(page, "Full review")));
  await lookUp(button(page, "dfh (allowed)"), "no definition");
});

test("a lesson stays unfolded while a bot takes its turn", async (t) => {
  const page = await (await openRoom(t, { paced: true })).visit();
  await startMatch(page, "quackey", ["Ann", "bot:novice"], { seed: "1", seconds: "off", "same-rack": "off" });
  await beginPlay(page);
  await finishPlay(page);
  await showLessons(page);
  await press(page.getByText(/Show the \d+ words/));

  await see(page, "Ann, are you ready?");
  assert.equal(await page.locator("details[open]").count(), 2);
});

test("a word that is fully typed when time runs out is entered", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startPlay(page, { seconds: "8" });
  await entry(page).fill("stream");
  await see(page, "Time is up. Ann scores 300");
});

test("the daily gives a streak and lines to copy, and its missed words come back to study", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await press(page.getByRole("button", { name: /^The daily/ }));
  await dialog(page).waitFor();
  await type(page, "Ann\n");
  await beginPlay(page);
  await finishPlay(page);
  await reload(page);
  await inspect(t, page, "daily-result", [".streak", ".result h2"]);
  await press(button(page, "Copy"));
  const copied = await copiedText(page);
  assert.match(copied, /^Oddsbox Quackey [\d-]{10}\n0 points, 0% of par\n⬜{8} by length\nStreak: 1 day\s*$/u);

  await goTo(page, "");
  await see(page, "Done: 0% of par. Streak: 1 day");
  await changeScreen(page, () => press(page.getByRole("button", { name: /^Study.*missed words are due/ })));
  const due = Number((await page.getByText(/Words due/).innerText()).match(/due: (\d+)/)[1]);
  await press(button(page, "Show the word"));
  const missed = await page.locator(".study .card strong").innerText();
  await inspect(t, page, "study");

  await reload(page);
  await tapLetters(page, missed);
  await press(button(page, "Enter"));
  await see(page, `Right: ${missed}.`);
  await see(page, `Words due: ${due - 1}.`);

  await goTo(page, "stats");
  await inspect(t, page, "daily-calendar");
  await press(button(page, "Earlier month"));
  await changeScreen(page, () => press(page.getByRole("button", { name: /not played/ }).first()));
  await beginPlay(page);
  await finishPlay(page);
  await see(page, "Played on a later day");
});

test("the daily is that of the browser's own date", async (t) => {
  const room = await openRoom(t);
  const dates = [];
  for (const timezoneId of ["Etc/GMT+12", "Etc/GMT-14"]) {
    const page = await room.visit({ timezoneId });
    await press(page.getByRole("button", { name: /^The daily/ }));
    await page.locator("dialog, .play").first().waitFor();
    if (await dialog(page).isVisible()) await type(page, "Ann\n");

    const shown = (await page.getByText(/the daily of/).innerText()).match(/\d+ \w+/)[0];
    assert.equal(
      shown,
      new Date().toLocaleDateString("en-GB", { timeZone: timezoneId, day: "numeric", month: "long" }),
    );
    dates.push(shown);
  }
  assert.notEqual(dates[0], dates[1]);
});
