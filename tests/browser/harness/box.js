// How a player gets through Shut the Box.

import { button, press, repeat, type } from "./player.js";

const MOST_STEPS = 100;

export function mainButton(page) {
  return page.locator(".controls .primary");
}

/** The main button's label, once it is this player's move. */
export async function nextStep(page) {
  const label = await page.waitForFunction(() => {
    const { ariaDisabled, textContent } = document.querySelector(".controls .primary");
    return (ariaDisabled === "false" || textContent.startsWith("Pick")) && textContent;
  });
  return label.jsonValue();
}

/** The latest first. */
export function moves(page) {
  return page.locator(".feed li").allTextContents();
}

export async function pickedTiles(page) {
  return (await page.locator(".tile[aria-pressed=true]").allTextContents()).map(Number);
}

/** Prefers high tiles. */
export function tilesMaking(total, open) {
  if (total === 0) return [];
  for (const tile of open.filter((tile) => tile <= total).reverse()) {
    const lower = open.filter((other) => other < tile);
    const rest = tilesMaking(total - tile, lower);
    if (rest) return [tile, ...rest];
  }
  return null;
}

export const BY_HAND = {
  pick: (page, tile) => press(button(page, `Tile ${tile}`)),
  go: (page) => press(mainButton(page)),
};
export const BY_KEYS = {
  pick: (page, tile) => type(page, `${tile} `),
  go: (page) => type(page, "\n"),
};

/** Rolls or shuts once, or says "done" if there is neither to do. */
export async function takeStep(page, way = BY_HAND) {
  const label = await nextStep(page);
  if (!/^(Roll|Pick|Shut)/.test(label)) return "done";

  if (label.startsWith("Pick")) {
    const open = (await page.locator(".tile:not(.shut)").allTextContents()).map(Number);
    for (const tile of tilesMaking(Number(label.match(/\d+/)), open)) await way.pick(page, tile);
    await button(page, /^Shut/).waitFor();
  }
  await way.go(page);
}

export function playRound(page, way) {
  return repeat(MOST_STEPS, () => takeStep(page, way));
}

/** With real dice, by touch or mouse. */
export async function enterRoll(page, faces) {
  for (const face of faces) await press(button(page, `Face ${face}`));
  await press(button(page, "Enter the roll"));
}

/** With real dice, the shortest turn: nothing makes a second double one. It scores 43. */
export async function playShortTurn(page) {
  await enterRoll(page, [1, 1]);
  await press(button(page, "Shut 2"));
  await enterRoll(page, [1, 1]);
}
