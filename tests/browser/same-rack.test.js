import assert from "node:assert/strict";
import { test } from "node:test";
import { seatGuest } from "./harness/guests.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, dialog, press, reload, see, startMatch, type } from "./harness/player.js";
import { beginPlay, entry, finishPlay, LETTERS, seeAllowed, showLessons } from "./harness/quackey.js";
import { typeWord, wordsOnSheet } from "./harness/quackey.js";
import { NEEDS_SERVER, NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";

/** Keeps the text of every answer that the server sends to this page. */
function eavesdrop(page) {
  const bodies = [];
  page.on("response", (response) => {
    if (response.url().includes("/api/")) bodies.push(response.text().catch(() => ""));
  });
  return async () => (await Promise.all(bodies)).join("\n");
}

/** What this browser would get if it asked for the review now. */
function pry(page, id) {
  return page.evaluate(async (id) => {
    const { ask } = await import("./core/api.js");
    return JSON.stringify(await ask({ ask: "review", id, most: 20 }));
  }, id);
}

test("three browsers play one rack at once, through a reload and a restart", NEEDS_SERVER_AND_CHROMIUM, async (t) => {
  const room = await openRoom(t);
  const ann = await room.visit();
  await startMatch(ann, "quackey", ["Ann", "Bob", "Cy"], { letters: LETTERS, seconds: "3000,2000,3000" });
  const id = ann.url().split("/").pop();
  const bob = await seatGuest(room, ann, "Bob");
  const cy = await seatGuest(room, ann, "Cy");
  const seats = [
    { page: ann, own: ["stream", "melts"], heard: eavesdrop(ann) },
    { page: bob, own: ["stream", "litter", "smelter"], heard: eavesdrop(bob) },
    { page: cy, own: ["realism", "tmsl"], heard: eavesdrop(cy) },
  ];

  await press(button(bob, "Start"));
  await press(button(ann, "Start"));
  await see(bob, "You all start together. Waiting for Cy.");
  assert.equal(await bob.locator(".tray .letter").count(), 0);
  await beginPlay(cy);
  await entry(ann).waitFor();
  await entry(bob).waitFor();

  await Promise.all(seats.map(({ page, own }) => typeWord(page, own[0])));
  for (const standing of ["Ann 300 so far", "Cy 500 so far"]) await see(bob.locator(".badges"), standing);
  await inspect(t, bob, "same-rack-play", [".badges", ".tray", ".entry"]);

  await reload(bob);
  await typeWord(bob, "litter");
  await type(cy, "tmsl\n");
  await press(button(cy, "Ask the host to allow tmsl"));
  await press(button(ann, "Cy asks you to allow a word"));
  await see(dialog(ann), "hidden from you");
  await answer(ann, "Allow it");
  await seeAllowed(cy, "tmsl");
  assert.equal(await cy.getByRole("button", { name: /^Allow/ }).count(), 0);

  await room.kill();
  await room.restart();
  for (const { page } of seats) await beginPlay(page);
  assert.deepEqual(await wordsOnSheet(bob), ["stream", "litter"]);
  await typeWord(ann, "melts");
  await typeWord(bob, "smelter");
  await finishPlay(ann);
  await finishPlay(cy);
  await see(cy, "Bob is playing.");

  const missed = ["materials", "realties", "timelier", "sterile", "materiel"];
  for (const { page, own, heard } of seats) {
    const sent = `${await pry(page, id)} ${await heard()}`;
    const others = seats.flatMap((seat) => seat.own).filter((word) => !own.includes(word));
    const isSent = (word) => new RegExp(`\\b${word}\\b`).test(sent);
    assert.deepEqual(own.filter(isSent), own);
    assert.deepEqual([...others, ...missed].filter(isSent), []);
  }

  await finishPlay(bob);
  for (const { page } of seats) await see(page, "Who found what");
  const found = cy.locator(".word-table").first();
  const onlyOne = ["smelter★", "litter★", "realism★", "tmsl★ (allowed)", "melts★"];
  assert.deepEqual(await found.locator(".starred").allTextContents(), onlyOne);
  await see(cy, "Everyone has one turn, and the highest score wins.");
  await showLessons(cy);
  await see(cy, "Cy's sheet, beside a perfect one");
  await found.scrollIntoViewIfNeeded();
  await inspect(t, cy, "same-rack-review");
});

test("the host can start without a guest, and end a play that it cannot see", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const ann = await room.visit();
  await startMatch(ann, "quackey", ["Ann", "Bob"], { seconds: "off" });
  await seatGuest(room, ann, "Bob");
  await press(button(ann, "Start"));
  await press(button(ann, "Move for Bob…"));
  await answer(ann, "Take over");
  await beginPlay(ann);

  await finishPlay(ann);
  await press(button(ann, "Move for Bob…"));
  await answer(ann, "Take over");
  await press(button(ann, "End their turn"));
  await see(ann, "Who found what");
});

test("on one screen the players take turns, with the earlier sheet hidden", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "quackey", ["Ann", "Bob"], { seed: "1", seconds: "3000" });
  await beginPlay(page);
  const rack = await page.locator(".tray").innerText();
  await finishPlay(page);

  await see(page, "Bob, are you ready?");
  assert.equal(await page.locator(".tray .letter, .chips").count(), 0);
  await beginPlay(page);
  assert.equal(await page.locator(".tray").innerText(), rack);
  await finishPlay(page);
  await see(page, "How Bob scored");
  await press(page.locator("summary", { hasText: "How everybody else scored" }));
  await see(page.locator(".fold .reckoning"), "How Ann scored");
  await inspect(t, page, "others-scores");

  await showLessons(page);
  await see(page, "Ann's near misses");
  await see(page, "Bob's near misses");
});
