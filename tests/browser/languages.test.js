import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { addPlayer, seePlaying } from "./harness/family.js";
import { answer, button, changeScreen, dialog, goTo, link, press, reload, see, seeNo } from "./harness/player.js";
import { beginPlay, entry, finishPlay, seeAccepted, tapLetters, typeWord, wordsOnSheet } from "./harness/quackey.js";
import { NEEDS_CHROMIUM, NEEDS_SERVER, openRoom } from "./harness/room.js";

const GERMAN = "Mütze\teine Kopfbedeckung\nStraße\nmüßte\nMut\nzum\nrot\n";

async function openForm(page, letters = "") {
  await goTo(page, `new/quackey?${new URLSearchParams({ "seat-1": "Ann", "seat-2": "", seconds: "off", letters })}`);
  await page.locator("details").evaluate((details) => (details.open = true));
}

function chooseList(page, name, bytes) {
  return page.getByLabel("Word list").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
}

async function startIn(page, language) {
  await page.getByLabel("Language").selectOption({ label: language });
  await see(page, `It is read as ${language}`);
  await changeScreen(page, () => press(button(page, "Start")));
  await beginPlay(page);
}

test("a list from the device is played in its language, through a reload, with no par", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await openForm(page, "muetzesr");
  await chooseList(page, "deutsch.txt", GERMAN);
  await see(page, /Language: deutsch.txt:2: .* does not look English/);

  // The form keeps its list too.
  await reload(page);
  await see(page, "does not look English");
  await page.getByLabel("Language").selectOption({ label: "English" });
  await see(page, "It is read as English");
  await startIn(page, "German");
  await entry(page).fill("Mü");
  assert.deepEqual(await page.locator(".tray .used").allTextContents(), ["m", "u", "e"]);
  await entry(page).fill("Mütze");
  await entry(page).press("Enter");
  await seeAccepted(page, "muetze");

  await reload(page);
  await press(button(page, "muetze"));
  await see(dialog(page), "eine Kopfbedeckung");
  await page.keyboard.press("Escape");
  await finishPlay(page);
  await see(page, "of the perfect score");
  assert.deepEqual(await page.locator(".figures dt").allTextContents(), ["Score", "Perfect"]);
});

test("a match on a list from the device outlasts a restart", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const page = await room.visit(PHONE);
  await openForm(page, "fårö");
  await chooseList(page, "svenska.txt", Buffer.from("\ufefffår\r\nför\r\n", "utf16le"));
  await startIn(page, "Swedish");
  await tapLetters(page, "får");
  await press(button(page, "Enter"));
  await seeAccepted(page, "får");

  await room.kill();
  await room.restart();
  await reload(page);
  await tapLetters(page, "för");
  await press(button(page, "Enter"));
  await seeAccepted(page, "för");
  assert.deepEqual(await wordsOnSheet(page), ["får", "för"]);
});

test("an export takes a list from the device along with its match", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await openForm(page, "muetzesr");
  await chooseList(page, "deutsch.txt", GERMAN);
  await startIn(page, "German");
  await goTo(page, "history");
  await reload(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export"))]);

  const elsewhere = await (await openRoom(t)).visit();
  await goTo(elsewhere, "history");
  await elsewhere.getByLabel("The export to import").setInputFiles(await download.path());
  await see(dialog(elsewhere), "1 new word list.");
  await changeScreen(elsewhere, () => answer(elsewhere, "Close"));
  await changeScreen(elsewhere, () => press(link(elsewhere, "Resume")));
  await typeWord(elsewhere, "mut");
});

test("a file that will not do is refused by its cause, and a good one is offered again", async (t) => {
  const page = await (await openRoom(t)).visit();
  await openForm(page);
  await chooseList(page, "latin1.txt", Buffer.from("casa\naño\n", "latin1"));
  await see(page, /latin1.txt:2: this is not UTF-8/i);
  await chooseList(page, "ru.txt", "дом\nкошка\n");
  await see(page, "another script");

  await chooseList(page, "es.txt", "casa\naño\n");
  await seeNo(page, "another script");
  await startIn(page, "Spanish");
  await goTo(page, "");
  await see(page.getByRole("button", { name: "As last time" }), "in Spanish");
});

test("a link to a list that this device lacks says which file to choose", async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "new/quackey?word-list=copy:0123456789abcdef/mots.txt&language=fr");
  await see(page, "mots.txt is not kept here");
  await press(button(page, "Remove"));
  await seeNo(page, "not kept here");
});

test("a rack that holds no word is refused on the form", async (t) => {
  const page = await (await openRoom(t)).visit();
  await openForm(page, "at");
  await press(button(page, "Start"));
  await see(page, "Letters: AT holds no word");
});

test("in Study, an accent marks its die, and does not make half a word an answer", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await addPlayer(page, "Ann");
  await seePlaying(page, "Ann");
  await openForm(page, "eleve");
  await chooseList(page, "mots.txt", "élève\n");
  await startIn(page, "French");
  await finishPlay(page);
  await see(page, "Ann scores 0");
  await goTo(page, "study");

  await entry(page).fill("élè");
  assert.deepEqual((await page.locator(".tray .used").allTextContents()).sort(), ["e", "e", "l"]);
  assert.equal(await button(page, "Enter").count(), 0);
  await entry(page).fill("élève");
  await press(button(page, "Enter"));
  await see(page, "The last word");
});
