// Two devices with nothing in common challenge each other by link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { addPlayer, goHome, offer, seePlaying } from "./harness/family.js";
import { answer, button, changeScreen, dialog, goTo, press, see, startMatch } from "./harness/player.js";
import { programAlone } from "./harness/program.js";
import { beginPlay, finishPlay, typeWord } from "./harness/quackey.js";
import { openRoom } from "./harness/room.js";

async function twoDevices(t) {
  const rooms = [await openRoom(t), await openRoom(t)];
  return Promise.all(rooms.map((room) => room.visit(PHONE)));
}

async function giveName(page, name) {
  await dialog(page).getByRole("textbox").fill(name);
  await answer(page, "Play");
  await page.locator(".play").waitFor();
}

/** A served page gives the code alone, and the site a whole link. */
async function makeLink(page, label) {
  await press(button(page, label));
  const link = await dialog(page).getByLabel("The link").inputValue();
  await answer(page, "Close");
  assert.ok(link.length < 1000);
  assert.match(link, /^(http:\/\/[^?]*#\/challenge\/)?[0-9a-z]+$/);
  return link;
}

async function paste(page, link) {
  await goHome(page);
  await press(offer(page, "Play a challenge"));
  await dialog(page).getByRole("textbox").fill(link);
  await changeScreen(page, () => press(button(dialog(page), "Open")));
}

async function playRack(page, words) {
  await beginPlay(page);
  for (const word of words) await typeWord(page, word);
  await finishPlay(page);
}

for (const { name, begin, play, comparison } of [
  {
    name: "the daily",
    begin: (page) => press(offer(page, "The daily")),
    play: (page) => playRack(page, []),
    comparison: "Who found what",
  },
  {
    name: "a play of Quackey",
    begin: (page) => press(offer(page.getByRole("region", { name: "Quackey" }), "Play alone")),
    play: (page) => playRack(page, []),
    comparison: "Who found what",
  },
  {
    name: "a round of the box",
    begin: (page) => press(offer(page.getByRole("region", { name: "Shut the Box" }), "Play alone")),
    play: playRound,
    comparison: "Where your games parted",
  },
]) {
  test(`${name} goes to a friend and comes back`, async (t) => {
    const [ann, bob] = await twoDevices(t);
    await begin(ann);
    await giveName(ann, "Ann");
    await play(ann);
    const link = await makeLink(ann, "Challenge a friend");

    await goTo(bob, `challenge/${link.split("/").at(-1)}.”`);
    await see(bob, "Ann challenges you");
    await press(button(bob, "Play"));
    await giveName(bob, "Bob");
    await see(bob, /Ann's \d+ to beat/);
    await play(bob);
    await changeScreen(bob, () => press(button(bob, "See how you compare")));
    await see(bob, comparison);

    await paste(ann, await makeLink(bob, "Send your result"));
    await changeScreen(ann, () => press(button(ann, "See how you compare")));
    await see(ann, comparison);

    for (const page of [ann, bob]) {
      await goTo(page, "history");
      await see(page, "are level at 0 each in challenges, with 1 draw.");
      await changeScreen(page, () => press(page.getByRole("link", { name: "Compare" })));
      await see(page, comparison);
    }
  });
}

test("a rival's words reach the page only once one's own play has ended", async (t) => {
  const [ann, bob] = await twoDevices(t);
  await startMatch(ann, "quackey", ["Ann"], { letters: "cadifrhusk" });
  await playRack(ann, ["shard"]);
  const link = await makeLink(ann, "Challenge a friend");

  await paste(bob, link);
  await press(button(bob, "Play"));
  await giveName(bob, "Bob");
  await beginPlay(bob);
  const id = bob.url().split("/").at(-1);
  for (const place of [`review/${id}`, `versus/${id}`, "history"]) {
    await goTo(bob, place);
    assert.doesNotMatch(await bob.locator("main").innerText(), /shard/i);
  }

  await goTo(bob, `challenge/${link.split("/").at(-1).slice(0, -1)}`);
  await see(bob, "has been cut or changed");
});

test("a link from the page plays in a terminal, and one from a terminal on the page", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  const terminal = programAlone(t);
  await addPlayer(page, "Ann");
  await seePlaying(page, "Ann");
  await startMatch(page, "quackey", ["Ann"], { letters: "cadifrhusk" });
  await playRack(page, ["shard"]);
  const link = await makeLink(page, "Challenge a friend");
  const { stdout } = await terminal.play("dish\n/done\n", "challenge", "play", link, "--player", "Bob");
  assert.match(stdout, /Ann beats Bob, 200 to 120/);

  await terminal.play("stream\n/done\n", "quackey", "--players", "Bob", "--letters", "streamlite");
  await paste(page, (await terminal.run("challenge", "make")).stdout);
  await changeScreen(page, () => press(button(page, "Play")));
  await playRack(page, ["tea"]);
  await changeScreen(page, () => press(button(page, "See how you compare")));
  await see(page, "Bob beats Ann, 300 to 60");
});

test("a full stop that is stuck to a link of shared dice changes no seed", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "new/box?seat-1=Ann&seed=picnic.");
  await see(page, "The link ended in “.”");
  await press(button(page, "OK"));
  await changeScreen(page, () => press(button(page, "Start")));
  await press(button(page, "Menu"));
  await see(dialog(page), /Seed picnic\.$/);
  assert.doesNotMatch(await dialog(page).innerText(), /picnic\.\./);
});
