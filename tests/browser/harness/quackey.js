// How a player gets through Quackey.

import { answer, button, press, see, startMatch, type } from "./player.js";

/** It has two Es and two Ts. */
export const LETTERS = "streamlite";

export function entry(page) {
  return page.getByRole("textbox", { name: "Your word" });
}

export function wordsOnSheet(page) {
  return page.locator(".sheet .word").allTextContents();
}

export async function beginPlay(page) {
  await press(button(page, "Start"));
  await entry(page).waitFor();
}

/** A timed play is paused if its match has been closed, and otherwise runs on. */
export async function returnToPlay(page) {
  await entry(page).or(button(page, "Start")).waitFor();
  if (!(await entry(page).isVisible())) await beginPlay(page);
}

/** Ann, alone, on a known rack, with a clock that no test outlasts. */
export async function startPlay(page, fields = {}) {
  await startMatch(page, "quackey", ["Ann"], { letters: LETTERS, seconds: "3000", ...fields });
  await beginPlay(page);
}

export function seeAccepted(page, word) {
  return see(page.locator(".headline"), new RegExp(`^${word} \\+\\d+$`));
}

export async function typeWord(page, word) {
  await type(page, `${word}\n`);
  await seeAccepted(page, word);
}

export async function tapLetters(page, word) {
  for (const letter of word)
    await press(page.locator(".tray").getByRole("button", { name: letter, pressed: false }).first());
}

export async function finishPlay(page) {
  await press(button(page, "Finish…"));
  await answer(page, /^Finish/);
}

export function seeAllowed(page, word) {
  return see(page.locator(".headline"), new RegExp(`^${word} \\+\\d+, allowed by the table$`));
}

export async function showLessons(page) {
  await press(page.getByText("Missed words, and a perfect sheet"));
  await page.locator(".lessons").waitFor();
}
