import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { answer, button, changeScreen, goTo, link, press, reload, repeat, see, startMatch } from "./harness/player.js";
import { NEEDS_CHROMIUM, NEEDS_SERVER, openRoom } from "./harness/room.js";

test("History reaches all of 210 matches, and lists an old unfinished one", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit();
  await startMatch(page, "box", ["Ann"]);
  await press(button(page, "Roll two dice"));
  for (let seed = 1; seed < 210; seed++) {
    await room.run("box", "--players", "bot:casual", "--tiles", "4", "--rounds", "1", "--seed", `${seed}`, "--json");
  }

  await goTo(page, "history");
  const rows = page.locator(".matches li");
  await repeat(10, async () => {
    const shown = await rows.count();
    if (shown === 210) return "done";
    await press(button(page, /^Show older matches/));
    await rows.nth(shown).waitFor();
  });
  await reload(page);
  assert.equal(await rows.count(), 210);

  await changeScreen(page, () => press(link(page, "Unfinished (1)")));
  await press(link(page, "Resume"));
  await see(page, "Ann rolls");
});

test("Statistics and History name a damaged journal", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit();
  await startMatch(page, "box", ["Ann"]);
  const journal = readdirSync(room.home, { recursive: true }).find((path) => /matches.+\.jsonl$/.test(path));
  writeFileSync(join(room.home, journal, "..", "damaged.jsonl"), "not a journal\n");

  for (const place of ["stats", "history"]) {
    await goTo(page, place);
    await see(page.locator(".warning"), "damaged.jsonl");
  }
});

test("an export takes a player's statistics to another place", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann"], { seed: "3", rounds: "1" });
  await playRound(page);
  await goTo(page, "history");
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export"))]);

  const elsewhere = await (await openRoom(t)).visit();
  await goTo(elsewhere, "history");
  await elsewhere.getByLabel("The export to import").setInputFiles(await download.path());
  await changeScreen(elsewhere, () => answer(elsewhere, "Close"));
  await goTo(elsewhere, "stats");
  await see(elsewhere, "Statistics of Ann");
  await see(elsewhere, "Boxes shut");
});
