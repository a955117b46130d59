// The renderer leaves alone whatever a drawing does not change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_SERVER, openRoom } from "./harness/room.js";

/** Runs in the page. It draws a list, a field and a status in place of Oddsbox, and `change` alters their state. */
async function drawSample() {
  const { act, drawPageWith, el } = await import("./core/render.js");
  const state = { warning: "", items: ["b", "c"], text: "", status: "Ready" };
  window.change = (changes) => act(() => Object.assign(state, changes));

  drawPageWith(() => [
    state.warning && el("p", {}, state.warning),
    state.items.map((item) => el("button", { key: item }, item)),
    el("input", { value: state.text, oninput: ({ target }) => (state.text = target.value) }),
    el("p", { role: "status" }, state.status),
  ]);
}

async function openSample(t) {
  const page = await (await openRoom(t)).visit();
  await page.evaluate(drawSample);
  return { page, change: (changes) => page.evaluate((changes) => window.change(changes), changes) };
}

test("the caret stays while things come and go before it", NEEDS_SERVER, async (t) => {
  const { page, change } = await openSample(t);
  await page.getByRole("textbox").pressSequentially("ac");
  await page.keyboard.press("ArrowLeft");
  await change({ warning: "Mind", items: ["a", "b", "c", "d"] });
  await change({ warning: "", items: [] });

  await page.keyboard.type("b");
  assert.equal(await page.getByRole("textbox").inputValue(), "abc");
});

test("an item keeps the focus as its list changes, and the list takes any order", NEEDS_SERVER, async (t) => {
  const { page, change } = await openSample(t);
  await page.getByRole("button", { name: "c" }).focus();
  await change({ items: ["x", "y", "c", "z"] });
  assert.equal(await page.locator(":focus").textContent(), "c");

  await change({ items: ["z", "c", "x"] });
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["z", "c", "x"]);
});

test("a status is written only when it changes, and always as text", NEEDS_SERVER, async (t) => {
  const { page, change } = await openSample(t);
  await page.getByRole("status").evaluate((status) => {
    window.writes = 0;
    const observer = new MutationObserver((records) => (window.writes += records.length));
    observer.observe(status, { subtree: true, childList: true, characterData: true });
  });
  await change({ warning: "Mind" });
  await change({ status: "<b>Go</b>" });

  assert.equal(await page.evaluate(() => window.writes), 1);
  assert.equal(await page.getByRole("status").textContent(), "<b>Go</b>");
});
