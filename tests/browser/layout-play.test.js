// Each moment of a play, at each size, in light and dark.

import { test } from "node:test";
import { enterRoll, playRound, takeStep } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { seatGuest, showInvitation } from "./harness/guests.js";
import { inspect } from "./harness/inspect.js";
import { answer, button, press, see, startMatch, type } from "./harness/player.js";
import { beginPlay, finishPlay, LETTERS, tapLetters, typeWord } from "./harness/quackey.js";
import { NEEDS_SERVER, openRoom } from "./harness/room.js";

const BOX = [".tiles", ".felt", ".headline", ".controls button"];
const RACK = [".clock", ".score", ".entry", ".tray", ".headline", ".buttons button"];
const DIALOG = ["dialog h2", ".answers button"];

test("Shut the Box fits", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "bot:perfect"], { seed: "3", ante: "5" });
  for (let step = 0; step < 3; step++) await takeStep(page);
  await press(button(page, "Hint"));
  await see(page, "Best first");
  await inspect(t, page, "box-hint", BOX);

  await press(button(page, "Hint"));
  await playRound(page);
  await inspect(t, page, "box-result", BOX);
  await press(button(page, "Change the ante…"));
  await inspect(t, page, "dialog-ante", [...DIALOG, "dialog input"]);
  await answer(page, "Cancel");
  await press(button(page, "Menu"));
  await inspect(t, page, "dialog-menu", DIALOG);
});

test("a first turn's tip and sum fit", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "Bob"], { seed: "3" });
  await takeStep(page);
  await see(page, "0 of 10");
  await inspect(t, page, "box-first-turn", [...BOX, ".dice", ".sum", ".tip"]);
});

test("twelve tiles, real dice and long names fit", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  const players = ["Bartholomew-Maximilian", "Ann", "Bob", "bot:perfect"];
  await startMatch(page, "box", players, { tiles: "12", ante: "500", "real-dice": "on" });
  await enterRoll(page, [6, 6]);
  await press(button(page, "Tile 12"));
  await press(button(page, "Shut 12"));
  await press(button(page, "Face 3"));
  await inspect(t, page, "box-real-dice", [...BOX, ".faces"]);
});

test("Quackey fits", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "quackey", ["Ann", "bot:casual"], { letters: LETTERS, seconds: "3000" });
  await inspect(t, page, "quackey-ready", [".headline", ".buttons .primary"]);

  await beginPlay(page);
  for (const word of ["eat", "team", "time", "steam", "master", "realist", "materiel"]) await typeWord(page, word);
  await tapLetters(page, "mil");
  await inspect(t, page, "quackey-play", RACK);
  await press(button(page, "Rules"));
  await inspect(t, page, "dialog-rules", DIALOG);
  await answer(page, "Close");

  await finishPlay(page);
  await button(page, "Play again").waitFor();
  await inspect(t, page, "quackey-result", [".ending h2", ".buttons .primary"]);
});

test("both sides of a guest's turn fit, and so does a link for this computer", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit(PHONE);
  await startMatch(host, "box", ["Bob", "Ann"], { seed: "3" });
  const guest = await seatGuest(room, host, "Bob");
  await takeStep(guest);
  await see(host, "Bob rolls");
  await inspect(t, guest, "guest", BOX);
  await inspect(t, host, "host-waiting", BOX);

  await showInvitation(host, "Bob (invited)");
  await inspect(t, host, "dialog-local-link", [...DIALOG, ".copy", "dialog .warning"]);
});

test("an invitation's QR code and link fit", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t, { flags: ["--public-url", "https://games.example.org"] });
  const host = await room.visit(PHONE);
  await startMatch(host, "box", ["Bob", "Ann"]);
  await showInvitation(host, "Bob");
  await inspect(t, host, "dialog-invitation", [...DIALOG, ".qr", ".copy"]);
});

// The manual's picture comes from this test.
test("the keys fit under the box", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startMatch(page, "box", ["Ann", "Bob", "bot:perfect"], { seed: "3", ante: "5" });
  for (let step = 0; step < 3; step++) await takeStep(page);
  await see(page, "add up to 5");
  await type(page, "h3");
  await see(page, "Type the tiles");
  await inspect(t, page, "box-keys", BOX);
});
