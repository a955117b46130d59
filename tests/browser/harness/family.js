// How people who share a device take their turns with it.

import assert from "node:assert/strict";
import { answer, button, changeScreen, dialog, goTo, press, reload, see } from "./player.js";
import { beginPlay, finishPlay, showLessons } from "./quackey.js";

const DAY_MS = 86_400_000;

/** Runs in the page, before its own scripts. */
function shiftDate(milliseconds) {
  const RealDate = (window.RealDate ??= Date);
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [RealDate.now() + milliseconds]));
    }
  };
}

/** Sets the device's clock this many days from now, and gives its date. The app trusts two days either way. */
export async function setDay(page, days) {
  await page.context().addInitScript(shiftDate, days * DAY_MS);
  await reload(page);
  return page.evaluate(() => new Date().toLocaleDateString("sv"));
}

export async function goHome(page) {
  if (/#\/./.test(page.url())) await goTo(page, "");
}

export function who(page) {
  return page.getByRole("group", { name: "Who is playing?" });
}

export function seePlaying(page, name) {
  return who(page).getByRole("button", { name, exact: true, pressed: true }).waitFor();
}

export async function switchTo(page, name) {
  await goHome(page);
  await press(button(who(page), name));
  await seePlaying(page, name);
}

export async function addPlayer(page, name) {
  await goHome(page);
  await press(button(page, /^(New player|Who is playing\?)$/));
  await dialog(page).getByRole("textbox").fill(name);
  await press(dialog(page).locator(".primary"));
}

export function offer(page, label) {
  return page.getByRole("button", { name: new RegExp(`^${label}`) });
}

/** With no word. A newcomer gives `name`. Gives the match's id, and the words that its result shows. */
export async function playDaily(page, name) {
  await goHome(page);
  await press(offer(page, "The daily"));
  if (name !== undefined) {
    await dialog(page).getByRole("textbox").fill(name);
    await answer(page, "Play");
  }
  await beginPlay(page);
  await finishPlay(page);
  await see(page, "Your daily, to share");

  await showLessons(page);
  const words = await page.locator(".chips button").allTextContents();
  assert.ok(words.length > 0);
  return { id: page.url().split("/").at(-1), words };
}

export async function seeOnHome(page, label, detail) {
  await goHome(page);
  await see(offer(page, label), detail);
}

/** The day's cell in the calendar, which may be in last month's. */
export async function calendarDay(page, date) {
  const month = new Date(date).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
  const heading = page.getByRole("heading", { name: month });
  if (!(await heading.isVisible())) await press(button(page, "Earlier month"));
  await heading.waitFor();
  return page.locator(".calendar .day", { hasText: date });
}

/** Gives the file's path. */
export async function exportFile(page) {
  await goTo(page, "history");
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, "Export"))]);
  await answer(page, "Close");
  return download.path();
}

export async function importFile(page, path) {
  if (!page.url().endsWith("#/history")) await goTo(page, "history");
  await page.getByLabel("The export to import").setInputFiles(path);
  await changeScreen(page, () => answer(page, "Close"));
}
