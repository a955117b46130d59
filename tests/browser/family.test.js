// Two players share one phone for three days.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { addPlayer, calendarDay, exportFile, goHome, importFile, offer, playDaily } from "./harness/family.js";
import { seeOnHome, seePlaying, setDay, switchTo } from "./harness/family.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, changeScreen, dialog, goTo, link, press, reload, see } from "./harness/player.js";
import { programAlone } from "./harness/program.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

async function dueWords(page) {
  await goHome(page);
  return Number((await offer(page, "Study").innerText()).match(/\d+/) ?? 0);
}

async function seeNoWords(page, { id, words }) {
  for (const place of [`match/${id}`, `review/${id}`]) {
    await goTo(page, place);
    await see(page, "has yet to play that rack");
    const shown = await page.locator("main").innerText();
    assert.ok(words.every((word) => !shown.includes(word)));
  }
}

test(
  "two players keep their own daily, streak and study, and take it all to the program and back",
  NEEDS_CHROMIUM,
  async (t) => {
    const page = await (await openRoom(t)).visit(PHONE);

    await t.test("on the first day, Bob sees Ann's words only once he has played", async (t) => {
      const date = await setDay(page, -1);
      const anns = await playDaily(page, "Ann");
      const annsDue = await dueWords(page);
      assert.ok(annsDue > 0);

      await addPlayer(page, "Bbo");
      await seePlaying(page, "Bbo");
      await seeOnHome(page, "The daily", "Quackey, the same for everyone today");
      assert.equal(await dueWords(page), 0);
      await inspect(t, page, "home-players", [".playing .chip"]);
      await seeNoWords(page, anns);
      await inspect(t, page, "not-played-yet");
      await goTo(page, "stats?player=Ann");
      assert.equal(await (await calendarDay(page, date)).getAttribute("href"), null);

      await playDaily(page);
      await goTo(page, "stats?player=Ann");
      const day = await calendarDay(page, date);
      await changeScreen(page, () => press(day));
      await see(page, "Ann scores 0");

      // What Bob learns is not Ann's.
      await goTo(page, "study");
      await press(button(page, "Show the word"));
      const word = await page.locator(".study .card strong").innerText();
      await switchTo(page, "Ann");
      assert.equal(await dueWords(page), annsDue, `Bob has studied ${word}`);
    });

    await t.test("on the second, only Ann plays, and Bob mends his name", async (t) => {
      await setDay(page, 0);
      await seeOnHome(page, "The daily", "Streak: 1 day. Today's rack is waiting");
      await playDaily(page);

      await goTo(page, "players");
      await press(button(page, "Rename Bbo"));
      await dialog(page).getByRole("textbox").fill("Bob");
      await answer(page, "Rename");
      await see(page, "Bbo is now Bob, with 1 match.");
      await inspect(t, page, "players");
      await switchTo(page, "Bob");
      await seeOnHome(page, "The daily", "Streak: 1 day. Today's rack is waiting");
      assert.ok((await dueWords(page)) > 0);
    });

    await t.test("on the third, both play, and Ann's play is deleted and brought back", async (t) => {
      await setDay(page, 1);
      const bobs = await playDaily(page);
      await seeOnHome(page, "The daily", "Streak: 1 day");
      await switchTo(page, "Ann");
      await seeNoWords(page, bobs);
      await playDaily(page);
      await seeOnHome(page, "The daily", "Streak: 3 days");

      await goTo(page, "history?player=Ann");
      await press(button(page, "Delete").first());
      await see(page, "Another try at this daily will not count.");
      await inspect(t, page, "history-undo", [".news button"]);
      await seeOnHome(page, "The daily", "Today's try was deleted");

      await goTo(page, "history");
      await changeScreen(page, () => press(link(page, "Deleted (1)")));
      await press(button(page, "Bring back"));
      await link(page, "Deleted (0)").waitFor();
      await seeOnHome(page, "The daily", "Streak: 3 days");
    });

    await t.test("the records go to the program, and from there to another device", async (t) => {
      const program = programAlone(t);
      await program.run("import", await exportFile(page));
      const { players } = JSON.parse((await program.run("players", "--json")).stdout);
      assert.deepEqual(Object.fromEntries(players.map(({ name, matches }) => [name, matches])), { Ann: 3, Bob: 2 });
      await program.run("players", "rename", "Bob", "Robert");
      await program.run("export", program.file("records.oddsbox"));

      await importFile(page, program.file("records.oddsbox"));
      await goHome(page);
      await seePlaying(page, "Ann");
      await switchTo(page, "Robert");

      const other = await (await openRoom(t)).visit(PHONE);
      await setDay(other, 1);
      await importFile(other, program.file("records.oddsbox"));
      await switchTo(other, "Ann");
      await reload(other);
      await seeOnHome(other, "The daily", "Streak: 3 days");
      await switchTo(other, "Robert");
      await seeOnHome(other, "The daily", "Streak: 1 day");
      assert.equal(await dueWords(other), await dueWords(page));
    });
  },
);
