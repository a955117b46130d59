import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRoll, mainButton, moves, nextStep, playShortTurn } from "./harness/box.js";
import { LAPTOP } from "./harness/browser.js";
import { inOneInstant } from "./harness/clock.js";
import { seatGuest, showInvitation } from "./harness/guests.js";
import { answer, button, copiedText, dialog, press, reload, see, startMatch, type } from "./harness/player.js";
import { beginPlay, finishPlay, LETTERS, seeAccepted, typeWord, wordsOnSheet } from "./harness/quackey.js";
import { NEEDS_SERVER, openRoom } from "./harness/room.js";

test("an invitation can be copied, and outlives a restart before the first move", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Bob", "Ann"]);
  const url = await showInvitation(host, "Bob");
  await press(button(host, "Copy"));
  assert.equal(await copiedText(host), url);

  await room.kill();
  await room.restart();
  const guest = await room.visit(LAPTOP, { url });
  await see(guest, "You are Bob");
  await press(button(guest, "Roll two dice"));
  await see(host, "Bob rolls");
});

for (const paced of [true, false]) {
  test(`the host must ask to roll for a guest, with pacing ${paced ? "on" : "off"}`, NEEDS_SERVER, async (t) => {
    const room = await openRoom(t, { paced });
    const host = await room.visit();
    await startMatch(host, "box", ["Bob", "Ann"], { seed: "3" });
    const guest = await seatGuest(room, host, "Bob");
    await see(host, "Bob is playing.");
    await type(host, "\n");
    assert.equal(await mainButton(host).isEnabled(), false);

    await press(button(host, "Move for Bob…"));
    await answer(host, "Take over");
    assert.equal(await nextStep(host), "Roll two dice");
    assert.deepEqual(await moves(host), ["Bob takes the box."]);
    await type(host, "\n");
    await see(guest, "Bob rolls");
  });
}

test("the host's keys do not touch a guest's play", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  const inTurn = { letters: LETTERS, seconds: "off", rules: "qky", "same-rack": "off" };
  await startMatch(host, "quackey", ["Bob", "Ann"], inTurn);
  const guest = await seatGuest(room, host, "Bob");
  await beginPlay(guest);
  await see(host, "Bob is playing.");

  await type(host, "time\n\n");
  await typeWord(guest, "team");
  assert.deepEqual(await wordsOnSheet(guest), ["team"]);
  await finishPlay(guest);
  await see(host, "Ann, are you ready?");
  assert.doesNotMatch(await host.locator(".stage").innerText(), /\bteam\b/);
});

test("on the same rack, host and guest play at once, and neither sees the other's words", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t, { paced: true });
  const host = await room.visit();
  await startMatch(host, "quackey", ["Ann", "Bob"], { letters: LETTERS, seconds: "3000" });
  const guest = await seatGuest(room, host, "Bob");
  await Promise.all([beginPlay(host), beginPlay(guest)]);

  await type(host, "mas");
  await typeWord(guest, "team");
  await see(host, "120 so far");
  await type(host, "ter\n");
  await seeAccepted(host, "master");
  await finishPlay(guest);
  await see(guest, /Ann is .*playing/);
  assert.doesNotMatch(await host.locator(".stage").innerText(), /\bteam\b/);
  assert.doesNotMatch(await guest.locator(".stage").innerText(), /\bmaster\b/);

  await finishPlay(host);
  for (const page of [host, guest]) await see(page, "Ann wins the match.");
  await press(guest.getByRole("button", { name: /^master/ }).first());
  await see(dialog(guest), "skill");
});

test("a guest sees a changed ante, and the round waits for their yes", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Bob", "Ann"], { ante: "2", "real-dice": "on" });
  const guest = await seatGuest(room, host, "Bob");
  await playShortTurn(guest);
  await playShortTurn(host);
  await button(guest, "Next round").waitFor();

  // The guest's tap was on its way when the ante changed.
  await inOneInstant(guest, async () => {
    await press(button(host, "Change the ante…"));
    await dialog(host).getByRole("textbox").fill("500");
    await answer(host, "Set the ante");
    await button(guest, "Play for 500.00 each").tap();
  });
  await see(host, "The ante is now 500.00. Waiting for Bob to agree.");
  assert.equal(await mainButton(host).isEnabled(), false);

  await press(button(guest, "Play for 500.00 each"));
  await see(host, "pot 1000.00");
});

test("the host must ask to undo a guest's entry, and a reload keeps the guest's seat", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Bob", "Ann"], { "real-dice": "on" });
  const guest = await seatGuest(room, host, "Bob");
  await enterRoll(guest, [3, 4]);
  await press(button(host, "Undo"));
  await answer(host, "Not now");

  await reload(guest);
  await see(guest, "Bob, pick tiles that add up to 7.");

  await press(button(host, "Undo"));
  await press(button(guest, "Tile 7"));
  await press(button(guest, "Shut 7"));
  await see(host, "Bob shuts 7");
  await press(dialog(host).locator(".primary"));
  await see(host, "nothing was undone");
  await see(guest, "Bob shuts 7");
});
