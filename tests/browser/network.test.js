import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playShortTurn } from "./harness/box.js";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { showInvitation } from "./harness/guests.js";
import { twoMachines } from "./harness/network.js";
import { answer, button, dialog, press, see, startMatch } from "./harness/player.js";
import { NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";

const NEEDS_ROOT = {
  skip: NEEDS_SERVER_AND_CHROMIUM.skip || (process.getuid?.() !== 0 && "only root can make a network"),
};

test("a guest on another machine joins by the QR code, and plays a match out", NEEDS_ROOT, async (t) => {
  const { laptop, phone } = await twoMachines(t);
  const room = await openRoom(t, { paced: true, listen: "0.0.0.0:0", prefix: laptop.prefix });
  const host = await room.visit({ ...LAPTOP, colorScheme: "dark" }, { browser: await laptop.launchBrowser() });
  await startMatch(host, "box", ["Ann", "Bob"], { "real-dice": "on", rounds: "1" });

  await showInvitation(host, "Bob");
  assert.equal(await dialog(host).getByRole("option").count(), 2);
  await host.locator(".qr").evaluate((image) => image.decode());
  const picture = join(room.home, "invitation.png");
  writeFileSync(picture, await host.screenshot());
  const url = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim();
  assert.equal(new URL(url).hostname, laptop.address);
  await answer(host, "Close");

  const guest = await room.visit(PHONE, { url, browser: await phone.launchBrowser() });
  await see(guest, "You are Bob");
  await see(guest, "Ann is playing.");
  await playShortTurn(host);
  await press(button(guest, "Your turn"));
  await playShortTurn(guest);
  await press(button(guest, "All correct: go on"));
  for (const page of [host, guest]) await see(page, /Ann and Bob .* the match/);
});
