import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, inspect, openRoom, see, setUp } from "./room.js";

const SCRIPT = "<script>x()</script>";

/** Takes the first move that the cheat list offers, or rolls, and says whether the turn goes on. */
async function step(page, { press = (target) => target.click(), player = "" } = {}) {
  const status = page.locator(".status");
  const before = await status.textContent();
  if (!before.startsWith(player)) return false;
  if (before.includes("pick tiles")) {
    const move = await page.locator(".chips li").first().textContent();
    if ((await page.locator(".tile[aria-pressed=true]").count()) === 0) {
      for (const tile of move.split(" + ")) await press(button(page, `Tile ${tile}`));
    }
  } else if (!before.includes("roll the dice")) {
    return false;
  }
  await press(page.locator("button.primary:visible"));
  await status.filter({ hasNotText: before }).waitFor();
  return true;
}

async function playTurn(page, options) {
  while (await step(page, options));
}

test("Shut the Box against a bot, from the first page to the statistics", async (t) => {
  const page = await (await openRoom(t)).visit();
  await see(page, "Three games");
  await inspect(page, "home");
  await setUp(page, "Shut the Box", { "Seat 1": "Ann", "Seat 2": "ann" });
  await see(page, "is taken");
  await inspect(page, "set-up");
  await page.getByRole("link", { name: "Oddsbox" }).click();
  await setUp(page, "Shut the Box", {
    "Seat 1": "Ann",
    "Seat 2": "Bob",
    "Seat 3": "bot:perfect",
    Ante: "5",
    Seed: "3",
  });

  await button(page, "Cheat").click();
  for (let count = 0; count < 3; count++) await step(page);
  await button(page, "Hint").click();
  await button(page, "Tile 3").click();
  await see(page, "Best first");
  await inspect(page, "box");
  await button(page, "Tile 3").click();
  await button(page, "Cheat").click();
  await see(page, "Ways to make");
  const rolled = await page.locator(".dice").getAttribute("aria-label");
  await page.reload();
  await see(page, "pick tiles");
  assert.equal(await page.locator(".dice").getAttribute("aria-label"), rolled);
  await button(page, "Cheat").click();
  await page.locator(".chips li").first().waitFor();
  while (!(await page.locator(".status").textContent()).includes("the pot of 15.00")) await step(page);

  await see(page, "The coach");
  await button(page, "End the match").click();
  await button(page, "See the review").click();
  await see(page, "Luck and skill");
  await inspect(page, "review");
  await page.getByRole("link", { name: "History" }).click();
  await see(page, "Won by");
  await inspect(page, "history");
  await page.getByRole("link", { name: "Statistics" }).click();
  await see(page, "Ann at Shut the Box");
  await inspect(page, "statistics");
});

test("two devices play one match through a server restart, and a name stays text", async (t) => {
  const room = await openRoom(t);
  const host = await room.visit();
  await setUp(host, "Shut the Box", { "Seat 1": SCRIPT, "Seat 2": "Bob", Tiles: "12", Rounds: "1", Seed: "1" });
  await button(host, "Invite").click();
  await button(host, "Bob").click();
  const link = await host.locator("dialog a").getAttribute("href");
  await inspect(host, "invite");
  await button(host, "Close").click();
  const guest = await room.visit({ ...PHONE, reducedMotion: "reduce" }, link);
  await see(guest, `It is ${SCRIPT}'s turn.`);
  assert.equal(await guest.locator("main script").count(), 0);

  await Promise.all([host, guest].map((page) => button(page, "Cheat").click()));
  while ((await host.locator(".status").textContent()).startsWith(SCRIPT)) await step(host, { player: SCRIPT });
  await see(guest, "Bob, roll the dice.");
  await room.kill();
  await button(guest, "Roll").tap();
  await see(guest, "The server is not answering");
  await room.restart();
  await Promise.all([host, guest].map((page) => see(page, "Bob, pick tiles")));
  await inspect(guest, "guest");
  await playTurn(guest, { press: (target) => target.tap() });
  await Promise.all([host, guest].map((page) => see(page, "the match.")));
  assert.equal(await guest.locator(".status").textContent(), await host.locator(".status").textContent());
});

test("real dice, the tutor and the celebration, by keyboard alone", async (t) => {
  const page = await (await openRoom(t)).visit();
  await setUp(page, "Shut the Box", { "Seat 2": "", Tiles: "4", "Real dice": "on", Coach: "tutor" });
  await see(page, "roll the dice");
  const keys = async (...presses) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await keys("Tab");
  };
  await tabTo(page.getByRole("textbox"));
  await keys("4", "Enter");
  await see(page, "make 4");
  await keys("3", "1", "Enter");
  await see(page, "Are you sure?");
  await keys("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  await keys("3", "1", "4", "Enter");
  await see(page, "roll the dice");
  await keys("6", "Enter");
  await see(page, "make 6");
  await keys("Enter");
  await see(page, "The box is shut!");
  await inspect(page, "shut");
});

test("Quackey against a bot, by keys and by letter dice", async (t) => {
  const page = await (await openRoom(t)).visit();
  await setUp(page, "Quackey", { "Seat 1": "Ann", Rounds: "1", Seed: "1" });
  await see(page, "are you ready?");
  await button(page, "Start").click();
  for (const word of ["hat", "boat", "those", "feast", "shoe", "bath", "hats"]) {
    await page.getByRole("textbox").fill(word);
    await page.keyboard.press("Enter");
  }
  await see(page, "does not count beside its plural");
  await button(page, "shoe").click();
  for (const letter of "fast") await page.locator(".letter:not(.used)", { hasText: letter }).first().click();
  await inspect(page, "quackey");
  await button(page, "Enter").click();
  await see(page, "Ann: 470 points");
  await button(page, "Finish").click();
  await see(page, "the match.");
  await see(page, "Ann scores 470");
  await inspect(page, "quackey-end");
});

test("Quackey's clock is the server's, and runs out by itself", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await setUp(page, "Quackey", { "Seat 2": "", Seconds: "1" });
  await see(page, "are you ready?");
  await button(page, "Start").tap();
  await see(page, "Time is up.");
  await see(page, "Another rack?");
});

test("an invasion plays to its end on each kind of map, and a city's name stays text", async (t) => {
  const page = await (await openRoom(t)).visit({ reducedMotion: "reduce" });
  const home = () => page.getByRole("link", { name: "Oddsbox" }).click();
  const finish = async () => {
    await page.getByLabel("Speed").fill("6");
    await button(page, "Play").click();
    await see(page, "End: ");
  };
  await setUp(page, "Invasion", { Aliens: "14", Teams: "2", Lives: "2", Seed: "4", "Most turns": "1200" });
  await button(page, "Next fight").click();
  await page.locator(".status", { hasNotText: "Turn 0" }).waitFor();
  await inspect(page, "invasion");
  await finish();

  await home();
  await setUp(page, "Invasion", { Map: "grid", Cities: "900", Aliens: "60", Seed: "1", "Most turns": "1200" });
  await finish();
  await see(page, "Turn 1200");

  await home();
  const upload = { name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${SCRIPT}\r\n`, "utf16le") };
  await setUp(page, "Invasion", { "A map of your own": upload, Aliens: "2" });
  await see(page, `${SCRIPT} has been destroyed by aliens 1 and 2`);
});
