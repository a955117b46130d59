// A whole match of Shut the Box: named games, rounds, players who come and go, hints and the strategy card.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { enterRoll, playShortTurn } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { inspect } from "./harness/inspect.js";
import {
  answer,
  button,
  changeScreen,
  dialog,
  goTo,
  link,
  press,
  reload,
  see,
  seeNo,
  startMatch,
} from "./harness/player.js";
import { NEEDS_CHROMIUM, NEEDS_SERVER, openRoom } from "./harness/room.js";

const REAL_DICE = { "real-dice": "on" };

/** The scoreboard's rows, headings first. */
function scores(page) {
  return page
    .locator(".scores")
    .first()
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));
}

async function bringIn(page, name) {
  await dialog(page).getByRole("textbox").fill(name);
  await press(button(dialog(page), "Join"));
}

test("a named game fills in the rules beneath it", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "new/box");
  const chosen = page.getByRole("button", { pressed: true });
  assert.match(await chosen.textContent(), /^The classic/);

  await press(page.getByRole("button", { name: "Pub elimination" }));
  await see(page, "out at 45, 9 tiles");
  assert.equal(await page.getByLabel("Out at", { exact: true }).inputValue(), "45");
  await inspect(t, page, "named-games");

  await press(page.getByRole("button", { name: "Golf" }));
  await see(page, /lowest total wins.*9 rounds/);
  await page.getByLabel("Tiles", { exact: true }).selectOption("10");
  await chosen.waitFor({ state: "detached" });
});

test("a round's result stays until the next roll, and the last player left wins", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "Bob"], { ...REAL_DICE, "out-at": "80" });
  await playShortTurn(page);
  await playShortTurn(page);
  await press(button(page, "Next round"));
  await see(page, "Bob, roll your own dice.");
  await see(page, "Ann and Bob share round 1 with 43.");

  await enterRoll(page, [4, 5]);
  await seeNo(page, "share round 1");
  await press(button(page, "Tile 9"));
  await press(button(page, "Shut 9"));
  await playShortTurn(page);
  await playShortTurn(page);
  await press(button(page, "All correct: go on"));

  await see(page, "Bob wins the match.");
  await see(page, "Out at 80: the last player left wins.");
  assert.deepEqual(await scores(page), ["Round 1 2 Total", "Bob 43 34 77", "Ann (out) 43 43 86"]);
});

test("players join and leave between rounds, and in one for the next", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "Bob"], { ...REAL_DICE, match: "total" });
  await press(button(page, "Menu"));
  await press(button(dialog(page), "Join or leave"));
  await bringIn(page, "ann");
  await see(page, "Ann cannot join: that name is playing already");
  await bringIn(page, "Dee");
  await see(page, "Joins after this round");
  await inspect(t, page, "join-or-leave");
  await answer(page, "Done");
  await see(page, "Dee will play the next round.");

  await playShortTurn(page);
  await playShortTurn(page);
  await press(button(page, "All correct: go on"));
  await press(button(page, "Join or leave…"));
  await press(button(page, "Leave: Bob"));
  await press(button(page, "Leave"));
  await button(page, "Come back: Bob").waitFor();
  await answer(page, "Done");

  await press(button(page, "Next round"));
  await see(page, "Dee, roll your own dice.");
  assert.deepEqual(await scores(page), ["Round 1 2 Total", "Ann 43 - 43", "Dee - - 43", "Bob (left) 43 - 43"]);
});

test("the host invites a newcomer, who cannot change the seats", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await startMatch(host, "box", ["Ann"], REAL_DICE);
  await playShortTurn(host);
  await press(button(host, "Join or leave…"));
  await bringIn(host, "Dee");
  await press(button(host, "Invite Dee"));
  const url = await host.getByRole("textbox", { name: "The link" }).inputValue();

  const guest = await room.visit(PHONE, { url });
  await see(guest, "You are Dee");
  await button(guest, "Next round").waitFor();
  assert.equal(await button(guest, "Join or leave…").count(), 0);
  await press(button(guest, "Next round"));
  await see(guest, "Dee, roll your own dice.");
});

test("six players with twenty rounds behind them fit a phone", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  const bots = ["bot:novice", "bot:casual", "bot:expert", "bot:perfect", "bot:novice", "bot:casual"];
  await startMatch(page, "box", bots, { match: "total", rounds: "20", ante: "5", seed: "evening" });
  await see(page, "the match.");
  await button(page, "Play again").waitFor();

  const headings = await page.locator(".scores thead th").allTextContents();
  const rounds = headings.map(Number).filter(Boolean);
  assert.deepEqual(
    rounds.sort((a, b) => a - b),
    Array.from({ length: 20 }, (_, place) => place + 1),
  );
  await inspect(t, page, "twenty-rounds", [".controls .primary", ".ending h2"]);

  await page.getByRole("heading", { name: "Earlier rounds" }).evaluate((heading) => heading.scrollIntoView());
  await inspect(t, page, "twenty-rounds-earlier");
});

test("a hint says why, and the choice after it is left out of accuracy", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann", "bot:novice", "bot:casual"], { ...REAL_DICE, seed: "evening" });
  await enterRoll(page, [4, 5]);
  await press(button(page, "Hint"));
  await see(page, "36 of 36");
  await inspect(t, page, "hint-with-reasons");
  await press(button(page, "Hint"));
  await press(button(page, "Tile 9"));
  await press(button(page, "Shut 9"));
  await playShortTurn(page);

  await see(page, "No slips in 1 choice, 1 made with help.");
  await changeScreen(page, () => press(link(page, "Full review")));
  await see(page, "shut 9 (with help)");
  await see(page, "One player's good luck is the others' bad.");
  await page.getByRole("heading", { name: "Luck and skill" }).evaluate((heading) => heading.scrollIntoView());
  await inspect(t, page, "review-that-adds-up");
});

test("a hint, then a reload, then the move, counts as helped", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await startMatch(page, "box", ["Ann"], REAL_DICE);
  await enterRoll(page, [4, 5]);
  await press(button(page, "Hint"));
  await see(page, "Best first");

  await reload(page);
  await press(button(page, "Tile 9"));
  await press(button(page, "Shut 9"));
  await playShortTurn(page);
  await changeScreen(page, () => press(link(page, "Full review")));
  await see(page, "shut 9 (with help)");
});

test("the strategy card follows the rules", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "new/box");
  await changeScreen(page, () => press(page.getByRole("link", { name: "A strategy card" })));
  await see(page, "scores 11.24 on average, and perfect play 11.01");
  await inspect(t, page, "strategy-card");

  await goTo(page, "card?tiles=12&goal=shut");
  await see(page, "12 tiles, one die once 7 to 12 are shut.");
  await inspect(t, page, "strategy-card-twelve");
});

test("the largest strategy card prints on one sheet", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "card?tiles=12&goal=shut");
  await page.emulateMedia({ colorScheme: "dark" });
  for (const format of ["A4", "Letter"]) {
    const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `strategy-card-${format}.pdf`);
    const margin = { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" };
    const pdf = await page.pdf({ format, margin, path });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
  }
});
