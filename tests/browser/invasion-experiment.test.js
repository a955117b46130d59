import assert from "node:assert/strict";
import { test } from "node:test";
import { RoadMap, distance, pointOn } from "../../page/invasion/roads.js";
import { PHONE } from "./harness/browser.js";
import { inspect } from "./harness/inspect.js";
import { countPixels, dragTo, tapMap } from "./harness/invasion.js";
import { answer, button, changeScreen, dialog, goTo, press, pressTwice } from "./harness/player.js";
import { reload, see, seeNo, tabTo, type } from "./harness/player.js";
import { NEEDS_CHROMIUM, openRoom } from "./harness/room.js";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };
const BIG_WORLD = [10, 5];
const PARIS = [4, 1];
const PARIS_TO_ROME = [4.5, 1];
const LIFE = [0xff, 0x8f, 0xa8];

function followed(page) {
  return page.getByRole("region", { name: "Followed" });
}

async function allEvents(page) {
  await dragTo(page, await page.getByRole("slider", { name: "Turn" }).getAttribute("max"));
  return page.getByRole("list", { name: "Events" }).innerText();
}

/** Once every trial has been played. */
function verdict(page) {
  return page.locator('.verdict[aria-busy="false"]').innerText();
}

test("on a phone a tap cuts a road, the invasion and its odds change, and a link shows a friend the same", async (t) => {
  const page = await (await openRoom(t)).visit(STILL_PHONE);
  await goTo(page, "invasion?map=big&seed=1");
  const uncut = await allEvents(page);

  await tapMap(page, BIG_WORLD, PARIS_TO_ROME);
  await see(page, "Paris to Rome is cut");
  await see(page, "changes on turn 1. It spares Lisbon and Algiers, and destroys Denver and Cairo instead.");
  const odds = await verdict(page);
  assert.match(odds, /^Over 10000 invasions, .* give or take 0\.\d+\. The chance that (Paris|Rome) falls goes from/);
  await inspect(t, page, "invasion-cut", [".map", ".viewer .transport", ".cuts h2"]);
  const cut = await allEvents(page);
  assert.ok(uncut.includes("Lisbon") && !cut.includes("Lisbon") && cut.includes("Denver"));

  await press(button(page, "Send this"));
  const sent = await page.getByLabel("The link").inputValue();
  await answer(page, "Close");
  const friends = await openRoom(t);
  const friend = await friends.visit({}, { url: friends.url + sent.slice(sent.indexOf("#")) });
  assert.equal(await verdict(friend), odds);
  assert.equal(await friend.getByRole("list", { name: "Events" }).innerText(), cut);

  await press(button(page, "All the odds"));
  await see(page, "The effect of the cut");
  await inspect(t, page, "invasion-cut-odds");

  await tapMap(page, BIG_WORLD, PARIS_TO_ROME);
  await seeNo(page, "Paris to Rome is cut");
  assert.equal(await allEvents(page), uncut);
  assert.doesNotMatch(page.url(), /cut=/);
});

test("a double tap on a road zooms, and cuts nothing", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit(STILL_PHONE);
  // The middle of this map is the middle of a road.
  await goTo(page, "invasion?map=grid&cities=2&aliens=1&seed=1");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pressTwice(page.locator(".map"));
  await page.clock.runFor(2000);
  await page.locator(".map.zoomed").waitFor();
  await page.clock.resume();

  // Had the road been cut, this would restore it.
  await page.locator(".map").tap();
  await see(page, "is cut");
});

test("by keyboard a city is found by name, and its road is cut and restored", async (t) => {
  const page = await (await openRoom(t)).visit({ reducedMotion: "reduce" });
  await goTo(page, "invasion?map=big&seed=1");
  await tabTo(page.getByRole("searchbox"));
  await type(page, "atlantis");
  await see(page, "Nothing found");
  await page.getByRole("searchbox").clear();
  await type(page, "PAR\n");
  await see(followed(page), "Paris");

  await tabTo(button(page, "Cut Rome"));
  await type(page, "\n");
  await see(page, "Paris to Rome is cut");
  await inspect(t, page, "invasion-city");
  await type(page, "\n");
  await seeNo(page, "Paris to Rome is cut");
});

test("a rule plays the same seed again with the cuts, and one that will not do changes nothing", async (t) => {
  const page = await (await openRoom(t)).visit(STILL_PHONE);
  await goTo(page, "invasion?map=big&seed=1&cut=13-14&landing=spread");
  assert.equal(await countPixels(page, LIFE), 0);
  await page.getByLabel("Lives").selectOption("2");
  await see(page.getByRole("list", { name: "Legend" }), "Lives left");
  assert.ok((await countPixels(page, LIFE)) > 0);
  const events = await allEvents(page);
  assert.match(events, /has escaped to/);
  assert.match(events, /died in/);

  await page.getByLabel("Aliens", { exact: true }).selectOption("100");
  await page.getByRole("alert").getByText(/42/).waitFor();
  assert.equal(await page.getByLabel("Aliens", { exact: true }).inputValue(), "10");
  await reload(page);
  await see(page, "Paris to Rome is cut");
  assert.equal(await allEvents(page), events);

  await page.getByLabel("Teams").selectOption("other");
  await dialog(page).getByRole("textbox").fill("8");
  await answer(page, "Play it");
  const shapes = page.getByRole("list", { name: "Legend" }).locator("path");
  assert.equal(new Set(await shapes.evaluateAll((all) => all.map((path) => path.getAttribute("d")))).size, 8);
  await page.waitForURL(/seed=1&.*teams=8/);
});

test("a tap says what an alien, a city or an event is, and follows it", async (t) => {
  const page = await (await openRoom(t)).visit(STILL_PHONE);
  await goTo(page, "invasion?map=big&seed=1&turn=2");
  await tapMap(page, BIG_WORLD, PARIS);
  await see(followed(page), /^Alien \d+$/);
  await button(followed(page), "Paris").waitFor();
  await press(button(page, "Step"));
  await button(followed(page), "Paris").waitFor({ state: "detached" });

  await tapMap(page, BIG_WORLD, PARIS);
  await see(followed(page), "Standing");

  await allEvents(page);
  await press(page.getByRole("button", { name: /^Turn 2: Algiers has been destroyed/ }));
  await see(page.locator(".status"), "Turn 2 ·");
  await press(
    followed(page)
      .getByRole("button", { name: /^Alien/ })
      .first(),
  );
  await see(followed(page), "Died in");
  await inspect(t, page, "invasion-alien");
});

test("quiet turns are said to be skipped, unless that is turned off", async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "invasion?map=torus&cities=9801&aliens=2&seed=1");
  // While the clock is held, no turn passes.
  await page.evaluate(() => window.testClock.hold());
  await button(page, "Play").click();
  await see(page, "Skipping quiet turns");

  await page.getByRole("switch", { name: "Skip quiet turns" }).click();
  await seeNo(page, "Skipping quiet turns");
  await button(page, "Pause").waitFor();
});

test("where all cities are alike none is the safest, and a new world forgets the old one's cuts", async (t) => {
  const page = await (await openRoom(t)).visit(STILL_PHONE);
  await goTo(page, "invasion?map=torus&cities=25&seed=1");
  await press(button(page, "Odds"));
  await see(page.locator('.outcome[aria-busy="false"]'), "No city is clearly safer than another.");

  await tapMap(page, [5, 5], [-0.45, 2]);
  await see(page, "is cut");
  await changeScreen(page, () => press(button(page, "New seed")));
  assert.doesNotMatch(page.url(), /cut=/);

  await goTo(page, "invasion?map=small&seed=1&cut=0-9");
  await see(page, "which is no road of this map");
});

test("no road passes through a city that it does not join, even where each is joined to every other", () => {
  const all = [...Array(36).keys()];
  const cities = all.map((city) => ({ at: [city % 6, Math.floor(city / 6)], roads: all }));
  const { roads, places } = new RoadMap({ world: { size: [6, 6], cities }, shifts: null });
  assert.equal(roads.size, (36 * 35) / 2);

  for (const { from, to, pieces } of roads.values()) {
    const others = places.filter((_, city) => city !== from && city !== to);
    const points = pieces.flatMap((piece) => Array.from({ length: 201 }, (_, step) => pointOn(piece, step / 200)));
    assert.ok(
      points.every((point) => others.every((place) => distance(point, place) > 0.2)),
      `${from} to ${to}`,
    );
  }
});
