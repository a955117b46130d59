import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { addPlayer, exportFile, goHome, importFile, offer, playDaily } from "./harness/family.js";
import { seeOnHome, seePlaying, who } from "./harness/family.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, dialog, goTo, press, see, startMatch } from "./harness/player.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

test("a daily with no name outlasts a named match, and is offered to whoever gives a name", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await playDaily(page, "");
  await startMatch(page, "box", ["Ann", "Bob"]);
  await press(button(page, "Roll two dice"));
  await see(page, "Ann rolls");
  await seeOnHome(page, "The daily", "Streak: 1 day");
  await seeOnHome(page, "Study", "missed words are due");
  await seePlaying(page, "Player 1");

  for (const [name, reply, daily] of [
    ["Cy", "No", "Quackey, the same for everyone"],
    ["Dee", "Yes, mine", "Streak: 1 day"],
  ]) {
    await addPlayer(page, name);
    await see(page, "1 match here was played with no name. Is it yours?");
    await press(button(page, reply));
    await seePlaying(page, name);
    await seeOnHome(page, "The daily", daily);
  }
  assert.equal(await button(who(page), "Player 1").count(), 0);
});

test("a friend's export changes nobody, and a device that has no choice asks", NEEDS_CHROMIUM, async (t) => {
  const friends = await (await openRoom(t)).visit(PHONE);
  const { id } = await playDaily(friends, "Zoe");
  const file = await exportFile(friends);

  const page = await (await openRoom(t)).visit(PHONE);
  await importFile(page, file);
  await goHome(page);
  await button(who(page), "Zoe").waitFor();
  assert.equal(await offer(page, "(The daily|Study)").count(), 0);
  await inspect(t, page, "home-who", [".who button"]);
  for (const place of ["daily", `match/${id}`, `review/${id}`, "study"]) {
    await goTo(page, place);
    await page.getByRole("heading", { name: "Who is playing?", level: 1 }).waitFor();
  }
  await press(button(page, "No name"));
  await page.getByRole("heading", { name: "Study" }).waitFor();

  await addPlayer(page, "Ann");
  await seePlaying(page, "Ann");
  await importFile(page, file);
  await seeOnHome(page, "The daily", "Quackey, the same for everyone");
  await seePlaying(page, "Ann");
  await goTo(page, "new/box");
  assert.equal(await page.getByLabel("Seat 1", { exact: true }).inputValue(), "Ann");
});

test("a rename onto a name that is taken asks first, and a bad name is refused", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  for (const name of ["Ann", "Nan"]) {
    await startMatch(page, "box", [name], { tiles: "4", seed: "1" });
    await playRound(page);
  }
  await goTo(page, "players");
  await press(button(page, "Rename Nan"));
  await dialog(page).getByRole("textbox").fill("");
  await press(button(dialog(page), "Rename"));
  await see(dialog(page).getByRole("alert"), /name/);

  await dialog(page).getByRole("textbox").fill("Ann");
  for (const reply of ["Not now", "Merge"]) {
    await press(button(dialog(page), "Rename"));
    await see(page, "merging Nan into Ann cannot be undone");
    await press(button(page, reply));
  }
  await see(page, "Nan is merged into Ann, who gains 1 match.");
  await see(page.locator(".roster"), "2 matches");
  await press(button(page, "New player"));
  await answer(page, "Cancel");
  assert.equal(await page.locator(".roster li").count(), 1);
});
