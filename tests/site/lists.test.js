import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, changeScreen, goTo, press, reload, see } from "../browser/harness/player.js";
import { beginPlay, finishPlay, typeWord } from "../browser/harness/quackey.js";
import { nativeProgram } from "./harness/native.js";
import { importRecords } from "./harness/records.js";
import { openSite, temporaryFolder } from "./harness/site.js";

async function startOnList(page, text, fields) {
  await goTo(page, `new/quackey?${new URLSearchParams({ "seat-1": "Ann", "seat-2": "", seconds: "off", ...fields })}`);
  await page
    .getByLabel("Word list")
    .setInputFiles({ name: "own.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await see(page, "It is read as");
  await changeScreen(page, () => press(button(page, "Start")));
}

test("words that were missed in a German list are still studied after a reload", async (t) => {
  const page = await (await openSite(t)).visit();
  await startOnList(page, "Mütze\nStraße\nMut\nzum\n", { letters: "muetzesr", language: "de" });
  await beginPlay(page);
  await finishPlay(page);
  await page.locator(".figures").waitFor();
  await goTo(page, "study");
  await changeScreen(page, () => press(button(page, "Ann")));
  await see(page, "You missed this German word");
  const before = await page.locator("main").textContent();

  await reload(page);
  assert.equal(await page.locator("main").textContent(), before);
});

test("a match that came without its English list finds a kept copy, before any other needs the words", async (t) => {
  const words = "cat\nact\nword\ncoward\n";
  const file = join(temporaryFolder(t), "own.txt");
  writeFileSync(file, words);
  const native = nativeProgram(t);
  native.run(["quackey", "--players=Bob", "--letters=catword", "--time=off", `--word-list=${file}`], "\ncat\n");
  rmSync(file);
  const exported = native.exported();
  const [id] = exported.match(/quackey-[a-z0-9]{8}/);

  const page = await (await openSite(t)).visit();
  await startOnList(page, words, { letters: "catword" });
  await importRecords(page, exported);
  await reload(page);
  await goTo(page, `match/${id}`);
  await typeWord(page, "coward");
});
