import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { changeScreen, goTo, link, press, reload, see } from "../browser/harness/player.js";
import { nativeProgram } from "./harness/native.js";
import { chooseImport, exportRecords, importRecords, matchesOf } from "./harness/records.js";
import { openSite, openTab } from "./harness/site.js";
import { makeMove, playAWord, startBox, tilesToShut } from "./harness/table.js";

test("records go from a browser to the program and back, whole", async (t) => {
  const { visit } = await openSite(t);
  const page = await visit();
  await playAWord(page);
  // This stops the clock, which would otherwise go on writing to its journal.
  await reload(page);
  await startBox(page);
  const id = page.url().split("/").at(-1);
  const tiles = await tilesToShut(page);
  const fromBrowser = await exportRecords(page);

  const native = nativeProgram(t);
  native.run(["import", "-"], fromBrowser);
  assert.equal(native.exported(), fromBrowser);

  native.run(["resume", id], `${tiles.join(" ")}\n`);
  native.run(["box", "--players=bot:casual,bot:expert", "--seed=Zoë"]);
  const fromProgram = native.exported();
  assert.match(await importRecords(page, fromProgram), /1 new match, 1 played further, 1 here already/);
  assert.match(await importRecords(page, fromProgram), /0 new matches, 0 played further, 3 here already/);
  await reload(page);
  assert.equal(await exportRecords(page), fromProgram);

  const newPhone = await visit();
  await importRecords(newPhone, fromProgram);
  assert.equal(await exportRecords(newPhone), fromProgram);
  await goTo(newPhone, `match/${id}`);
  await see(newPhone, "Ann, roll the dice.");
  await makeMove(newPhone);
});

test("a match that was played two ways is kept apart, and History offers both", async (t) => {
  const page = await (await openSite(t)).visit();
  await startBox(page);
  const native = nativeProgram(t);
  native.run(["import", "-"], await exportRecords(page));

  await changeScreen(page, () => press(link(page, "Resume")));
  const [highest] = await tilesToShut(page);
  await makeMove(page);
  const prompt = JSON.parse(
    native
      .run(["resume", "--json"])
      .split("\n")
      .find((line) => line.includes('"moves"')),
  );
  const other = prompt.moves.find((move) => !move.includes(highest));
  native.run(["resume"], `${other.join(" ")}\n`);

  const [own] = matchesOf(await exportRecords(page));
  assert.match(await importRecords(page, native.exported()), /1 match was played in two ways/);
  await reload(page);
  await page.getByRole("group", { name: "As it was imported" }).waitFor();
  assert.deepEqual(matchesOf(await exportRecords(page)), [own, ...matchesOf(native.exported())]);
});

test("a damaged or newer export is refused, and changes nothing", async (t) => {
  const whole = readFileSync(new URL("../fixtures/export-1.oddsbox", import.meta.url), "utf8");
  const page = await (await openSite(t)).visit();
  for (const [text, refusal] of [
    [whole.slice(0, whole.lastIndexOf('{"type":"end"')), "the end of the export is missing"],
    [whole.replace('"version":1', '"version":999'), "update Oddsbox"],
    ["Oak east=Elm\n", "this is not a file that Export"],
  ]) {
    await chooseImport(page, text);
    await see(page, refusal);
  }
  assert.deepEqual(matchesOf(await exportRecords(page)), []);

  await importRecords(page, whole);
  assert.deepEqual(matchesOf(await exportRecords(page)), matchesOf(whole));
});

test("an import does not write over a match that another tab is playing", async (t) => {
  const { url, visit } = await openSite(t);
  const playing = await visit();
  await startBox(playing, 2);
  const other = await openTab(playing.context(), url);
  const before = await exportRecords(other);

  const native = nativeProgram(t);
  native.run(["import", "-"], before);
  native.run(["resume"], "\n");
  await chooseImport(other, native.exported());
  await see(other, "Nothing was imported");
  assert.equal(await exportRecords(other), before);
});
