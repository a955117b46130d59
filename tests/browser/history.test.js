import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { exportFile, goHome, importFile, offer } from "./harness/family.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, changeScreen, goTo, link, press, reload, see, seeNo, startMatch } from "./harness/player.js";
import { finishPlay, returnToPlay, startPlay, typeWord } from "./harness/quackey.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

function rows(page) {
  return page.locator(".matches li");
}

test("a finished solo round is not unfinished, and a match with no move is not listed", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Bob"]);
  await startMatch(page, "box", ["Ann"], { tiles: "4", seed: "1" });
  await playRound(page);

  await goTo(page, "history");
  await link(page, "Unfinished (0)").waitFor();
  assert.equal(await rows(page).count(), 1);
  assert.doesNotMatch(await rows(page).innerText(), /Unfinished|Resume/);
  await changeScreen(page, () => press(link(page, "Play on")));
  await see(page, "Shut the Box");
});

test("History keeps its player and game through a reload and Back, and undoes a deletion", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  for (const name of ["Ann", "Bob"]) {
    await startMatch(page, "box", [name], { tiles: "4", seed: "1" });
    await playRound(page);
  }
  await startPlay(page);
  await finishPlay(page);

  await goTo(page, "history");
  await changeScreen(page, () => page.getByLabel("Player").selectOption("Ann"));
  await changeScreen(page, () => page.getByLabel("Game").selectOption("Quackey"));
  await reload(page);
  assert.match(await rows(page).innerText(), /^Quackey · Ann/);
  await changeScreen(page, () => page.goBack());
  assert.equal(await rows(page).count(), 2);

  await press(button(page, "Delete").first());
  await link(page, "Deleted (1)").waitFor();
  assert.equal(await rows(page).count(), 1);
  await press(button(page, "Undo"));
  await link(page, "Deleted (0)").waitFor();
  assert.equal(await rows(page).count(), 2);
});

test("a match that was played in two ways shows both, and the chosen one counts", NEEDS_CHROMIUM, async (t) => {
  const here = await (await openRoom(t)).visit(PHONE);
  const there = await (await openRoom(t)).visit(PHONE);
  await startPlay(here);
  await importFile(there, await exportFile(here));
  for (const [page, word] of [
    [here, "team"],
    [there, "stream"],
  ]) {
    await changeScreen(page, () => press(link(page, "Resume")));
    await returnToPlay(page);
    await typeWord(page, word);
    await finishPlay(page);
    await link(page, "Full review").waitFor();
  }

  await importFile(here, await exportFile(there));
  const imported = here.getByRole("group", { name: "As it was imported" });
  await see(here.getByRole("group", { name: "As it is here" }), "team");
  await see(imported, "stream");
  await inspect(t, here, "history-two-ways");
  await press(button(here.getByRole("group", { name: "As it is here" }), "Keep this one"));
  await answer(here, "Not now");
  await press(button(imported, "Keep this one"));
  await answer(here, "Keep it");
  await seeNo(here, "Played in two ways");
  await see(rows(here), "300");
});

test("Home offers the latest invasion", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "invasion?seed=7");
  await goHome(page);
  await reload(page);
  await changeScreen(page, () => press(offer(page, "The latest again.*seed 7")));
  await see(page.locator(".viewer-title"), "seed 7");
});
