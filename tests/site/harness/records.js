// A player's records, as Export and Import move them.

import { readFile } from "node:fs/promises";
import { answer, button, changeScreen, dialog, goTo, press } from "../../browser/harness/player.js";

async function openHistory(page) {
  if (!page.url().endsWith("#/history")) await goTo(page, "history");
}

export async function exportRecords(page) {
  await openHistory(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export"))]);
  await answer(page, "Close");
  return readFile(await download.path(), "utf8");
}

export async function chooseImport(page, text) {
  await openHistory(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button(page, "Import"))]);
  await chooser.setFiles({ name: "records.oddsbox", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Gives the page's report. */
export async function importRecords(page, text) {
  await chooseImport(page, text);
  const report = await dialog(page).textContent();
  await changeScreen(page, () => answer(page, "Close"));
  return report;
}

export function parseLines(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The events of each match in an export, less what tells two playings of one seed apart. */
export function matchesOf(exported) {
  const journals = parseLines(exported).filter((line) => line.type === "journal");
  const matches = journals.map((journal) => parseLines(journal.text).slice(1));
  for (const event of matches.flat()) {
    delete event.id;
    delete event.started;
    delete event.command;
  }
  return matches;
}
