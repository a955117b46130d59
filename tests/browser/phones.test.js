// A host and two guests, each on a phone of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mainButton, moves, nextStep, playShortTurn, takeStep } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { seatGuest } from "./harness/guests.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, dialog, press, reload, repeat, see, seeNo, startMatch, type } from "./harness/player.js";
import { beginPlay, entry, finishPlay, LETTERS, wordsOnSheet } from "./harness/quackey.js";
import { NEEDS_SERVER, openRoom } from "./harness/room.js";

const MOST_STEPS = 30;

/** Once the table has answered this phone's last move. */
async function isWaiting(page) {
  const label = await page.waitForFunction(() => {
    const { ariaDisabled, textContent } = document.querySelector(".controls .primary");
    return (ariaDisabled === "false" || /^(Pick|Waiting)/.test(textContent)) && textContent;
  });
  return (await label.jsonValue()).startsWith("Waiting");
}

async function chooseFromMenu(page, item) {
  await press(button(page, "Menu"));
  await answer(page, item);
}

/** Bob has begun a play with no clock, which the host can see. */
async function guestAtRack(t) {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "quackey", ["Bob", "Ann"], { seed: "3", seconds: "off", "same-rack": "off" });
  const guest = await seatGuest(room, host, "Bob");
  await beginPlay(guest);
  return { host, guest };
}

test("three phones play two matches on one link each, and one drops off the network", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const ann = await room.visit(PHONE);
  await startMatch(ann, "box", ["Ann", "Bob", "Cy"], { seed: "3", rounds: "1", ante: "5", match: "total" });
  const bob = await seatGuest(room, ann, "Bob");
  const cy = await seatGuest(room, ann, "Cy");
  const phones = [ann, bob, cy];
  const playMatch = async () => {
    for (const phone of phones) {
      await nextStep(phone);
      await repeat(MOST_STEPS, async () => ((await isWaiting(phone)) ? "done" : takeStep(phone)));
    }
    for (const phone of phones) await see(phone.locator(".ending"), /The lowest total wins/);
  };

  await playMatch();
  await see(bob.locator(".ending"), /pays/);
  await inspect(t, bob, "winner", [".ending h2", ".controls .primary"]);

  await cy.context().setOffline(true);
  await press(button(ann, "Play again"));
  await see(bob, "Ann is playing.");
  await cy.context().setOffline(false);
  await see(cy, "Ann is playing.");
  await see(cy, "You are Cy");

  await room.kill();
  await room.restart();
  await reload(bob);
  await playMatch();
  assert.equal(new Set(phones.map((phone) => phone.url().split("#")[1])).size, 1);
});

test("a withdrawn invitation stops working, and the host has the seat again", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Bob", "Ann"]);
  const stranger = await seatGuest(room, host, "Bob");
  await button(stranger, "Roll two dice").waitFor();

  await press(button(host, "Invite"));
  await press(button(host, "Withdraw Bob's invitation"));
  await press(button(host, "Withdraw the invitation"));
  await see(stranger, "This link no longer works");
  await seeNo(host, "Take back Bob's seat?");
  await answer(host, "Close");
  assert.equal(await nextStep(host), "Roll two dice");

  const bob = await seatGuest(room, host, "Bob");
  await room.kill();
  await room.restart();
  assert.equal(await stranger.evaluate(async () => (await fetch(location.href)).status), 401);
  await press(button(bob, "Roll two dice"));
  await see(host, "Bob rolls");
});

test("a guest's next round waits while the host is ending the match or changing the ante", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Bob", "Ann"], { ante: "2", "real-dice": "on" });
  const guest = await seatGuest(room, host, "Bob");
  await playShortTurn(guest);
  await playShortTurn(host);

  for (const [opener, closer] of [
    ["End the match…", "Play on"],
    ["Change the ante…", "Cancel"],
  ]) {
    await button(guest, "Next round").waitFor();
    await press(button(host, opener));
    await see(guest, "The host is deciding on the next round.");
    assert.equal(await mainButton(guest).isEnabled(), false);
    await answer(host, closer);
  }
  await press(button(guest, "Next round"));
  await see(host, "Round 2, pot");
});

test("a guest who is offline sees which words are waiting, and which came too late", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "quackey", ["Bob", "Ann"], { letters: LETTERS, seconds: "3000", "same-rack": "off" });
  const guest = await seatGuest(room, host, "Bob");
  await beginPlay(guest);

  await guest.context().setOffline(true);
  await type(guest, "team\n");
  await see(guest, "Waiting to be sent: team");
  await guest.context().setOffline(false);
  await seeNo(guest, "Waiting to be sent");
  assert.deepEqual(await wordsOnSheet(guest), ["team"]);

  await guest.context().setOffline(true);
  await type(guest, "time\nmaster\nsle");
  await see(guest, "Waiting to be sent: time, master");
  await press(button(host, "Move for Bob…"));
  await answer(host, "Take over");
  await press(mainButton(host));
  await see(host, "Ann, are you ready?");

  await guest.context().setOffline(false);
  for (const word of ["time", "master"]) await see(guest, new RegExp(`not counted: .*${word}`));
});

test("the host can refuse a guest's word, and is not asked again", NEEDS_SERVER, async (t) => {
  const { host, guest } = await guestAtRack(t);
  const letters = (await guest.locator(".tray .letter").allTextContents()).sort().reverse().join("");

  await type(guest, `${letters}\n`);
  await button(guest, `Ask the host to allow ${letters}`).waitFor();
  assert.equal(await host.getByRole("button", { name: /allow/i }).count(), 0);
  await press(button(guest, `Ask the host to allow ${letters}`));
  await press(button(host, "Bob asks you to allow a word"));
  await see(dialog(host), `Allow ${letters} for Bob?`);
  await answer(host, "Do not allow it");
  await see(guest, `The host did not allow ${letters}.`);
});

test("the host's answer about one word is not taken for the guest's next", NEEDS_SERVER, async (t) => {
  const { host, guest } = await guestAtRack(t);
  const letters = (await guest.locator(".tray .letter").allTextContents()).sort().join("");
  const askFor = async (word) => {
    await entry(guest).fill(word);
    await press(button(guest, "Enter"));
    await press(button(guest, `Ask the host to allow ${word}`));
    await see(guest, `The host has been asked about ${word}.`);
  };

  await askFor(letters.slice(1));
  await press(button(host, "Bob asks you to allow a word"));
  await askFor(letters);
  await entry(guest).fill("rope");
  await press(button(guest, "Enter"));
  await see(host.locator(".sheet"), "rope");
  await answer(host, "Allow it");
  await see(host, "can no longer be allowed");
  assert.deepEqual(await wordsOnSheet(guest), ["rope"]);
});

test("any match can be ended from its menu", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "bot:casual"], { rounds: "9", seed: "3" });
  await press(mainButton(page));
  await chooseFromMenu(page, "End the match…");
  await see(dialog(page), "Round 1 is not over, and will not count. Nobody wins.");
  await answer(page, "End the match");
  await see(page.locator(".ending"), "no winner");
  assert.equal((await moves(page)).length, 2);

  await startMatch(page, "quackey", ["Ann", "bot:casual"], { seed: "3" });
  await beginPlay(page);
  await finishPlay(page);
  await beginPlay(page);
  await chooseFromMenu(page, "End the match…");
  await answer(page, "End the match");
  await see(page.locator(".ending"), "Casual bot wins the match.");
  assert.equal(await entry(page).count(), 0);
});
