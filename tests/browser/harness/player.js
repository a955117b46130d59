// What a player does and sees on any screen.

import assert from "node:assert/strict";
import { inOneInstant, takeAMoment } from "./clock.js";
import { hasTouch } from "./touch.js";

const MOST_TABS = 40;

/** The button with this name, once it can be pressed. */
export function button(within, name) {
  return within.getByRole("button", { name, exact: true, disabled: false });
}

export function link(within, name) {
  return within.getByRole("link", { name, exact: true });
}

export function dialog(page) {
  return page.getByRole("dialog");
}

export function see(within, text) {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

export function seeNo(within, text) {
  return within.getByText(text).filter({ visible: true }).first().waitFor({ state: "detached" });
}

/** A deliberate tap on a phone, or click on a laptop. */
export async function press(target) {
  await target.waitFor();
  await takeAMoment(target.page());
  await (hasTouch(target.page()) ? target.tap() : target.click());
}

/** Two presses on one spot. `between` waits for what the first one does, which is the worst case. */
export async function pressTwice(target, between = async () => {}) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const pressSpot = () => (hasTouch(page) ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));

  await inOneInstant(page, async () => {
    await pressSpot();
    await between();
    await pressSpot();
  });
}

/** Types wherever the focus happens to be. "\n" is Enter. */
export async function type(page, text) {
  await takeAMoment(page);
  await page.keyboard.type(text);
}

/** What the clipboard holds, as pasting it shows. */
export async function copiedText(page) {
  await page.evaluate(() => {
    const field = Object.assign(document.createElement("textarea"), { id: "pasted" });
    (document.querySelector("dialog") ?? document.body).append(field);
  });
  const field = page.locator("#pasted");
  await field.press("Control+v");
  await page.waitForFunction(() => document.querySelector("textarea").value !== "");
  const text = await field.inputValue();
  await field.evaluate((element) => element.remove());
  return text;
}

/** Reaches a control by the Tab key alone. */
export function tabTo(target) {
  return repeat(MOST_TABS, async () => {
    if (await target.evaluate((element) => element === document.activeElement)) return "done";
    await target.page().keyboard.press("Tab");
  });
}

/** Presses a button of the open dialog, and waits for that dialog to go. */
export async function answer(page, name) {
  const asked = await dialog(page).elementHandle();
  await press(button(dialog(page), name));
  await page.waitForFunction((element) => !element.isConnected, asked);
}

/** Does something that leads to another screen, and waits for that screen. */
export async function changeScreen(page, action) {
  const old = await page.locator("main > *").first().elementHandle();
  await action();
  await page.waitForFunction((element) => !element.isConnected, old);
}

/** Opens an address such as "history", as a bookmark would. */
export function goTo(page, place) {
  return changeScreen(page, () => page.evaluate((hash) => (location.hash = hash), `#/${place}`));
}

export async function reload(page) {
  await page.reload();
  await page.locator("main h1").waitFor();
}

/** Starts a match by a link to its form. `fields` go by the form's keys. */
export async function startMatch(page, game, players, fields = {}) {
  const seats = Object.fromEntries(players.map((name, seat) => [`seat-${seat + 1}`, name]));
  await goTo(page, `new/${game}?${new URLSearchParams({ "seat-2": "", ...seats, ...fields })}`);
  await changeScreen(page, () => press(button(page, "Start")));
}

/** Takes steps until one says that it was the last. */
export async function repeat(most, step) {
  for (let count = 0; count < most; count++) {
    if ((await step()) === "done") return;
  }
  assert.fail(`not done after ${most} steps`);
}
