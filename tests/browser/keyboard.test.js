// Controls that a keyboard reaches in its own way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, type } from "./harness/player.js";
import { entry, startPlay } from "./harness/quackey.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

test("Enter opens a file chooser, for an import and for a map", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  const controls = { history: button(page, "Import"), "new/invasion": page.getByLabel("A map of your own") };
  for (const [place, control] of Object.entries(controls)) {
    await goTo(page, place);
    await Promise.all([page.waitForEvent("filechooser"), control.press("Enter")]);
    assert.ok(page.url().includes(`#/${place}`), page.url());
  }
});

test("Escape clears the word, wherever the focus is", async (t) => {
  const page = await (await openRoom(t)).visit();
  await startPlay(page);
  await type(page, "team");
  await entry(page).evaluate((box) => box.blur());
  await page.keyboard.press("Escape");
  assert.equal(await entry(page).inputValue(), "");
});
