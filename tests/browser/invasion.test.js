import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { inspect } from "./harness/inspect.js";
import { countPixels, dragTo, paintedPicture, upload } from "./harness/invasion.js";
import { button, changeScreen, goTo, link, press, pressTwice, reload, see, seeNo } from "./harness/player.js";
import { NEEDS_CHROMIUM, NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";
import { until } from "./harness/until.js";

const STILL = { reducedMotion: "reduce" };
const IN_VIEW = [".map", ".timeline input", ".status", ".viewer .primary"];

/** Two fingers move along a diagonal of the map, each between these distances from its middle. */
async function pinch(page, from, to) {
  const { x, y, width, height } = await page.locator(".map").boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = (reach) => [-reach, reach].map((by, id) => ({ id, x: x + width / 2 + by, y: y + height / 2 + by }));

  await touch("touchStart", fingers(from));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", fingers(from + share * (to - from)));
  await touch("touchEnd", []);
}

test("it opens on the landing, waits, plays to an ending in words, and replays", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  await goTo(page, "invasion?map=small&seed=1");
  await see(page, "The landing · 10 aliens ·");
  await see(page, "Nothing has happened yet.");
  await inspect(t, page, "invasion-landing", IN_VIEW);

  await page.getByLabel("Speed").fill("5");
  await press(button(page, "Play"));
  await see(page.locator(".outcome"), /cit(y|ies) stands?/);
  await inspect(t, page, "invasion-ending");

  await page.getByLabel("Speed").fill("0");
  await press(button(page, "Replay"));
  await button(page, "Pause").waitFor();
  await seeNo(page.locator(".outcome"), /stand/);
});

test("the timeline goes both ways, survivors only fall, and a team has one name", async (t) => {
  const page = await (await openRoom(t)).visit(STILL);
  await goTo(page, "invasion?aliens=20&advanced-tech=on&teams=3&lives=2&seed=7");
  const landing = await page.locator(".status").innerText();
  await press(button(page, "Next fight"));
  await press(button(page, "Next fight"));
  await inspect(t, page, "invasion-teams", IN_VIEW);

  await dragTo(page, await page.getByRole("slider", { name: "Turn" }).getAttribute("max"));
  const lines = await page.locator(".survivors .line").evaluateAll((all) => all.map((line) => line.getAttribute("d")));
  assert.equal(lines.length, 3);
  for (const line of lines) {
    const depths = [...line.matchAll(/(?:M0 |V)([\d.]+)/g)].map(([, depth]) => Number(depth));
    assert.deepEqual(
      depths.toSorted((a, b) => a - b),
      depths,
    );
    assert.ok(depths.at(-1) > depths[0]);
  }
  const winner = (await page.locator(".outcome h2").innerText()).match(/^(Team \d) wins$/)[1];
  await see(page.getByRole("list", { name: "Legend" }), winner);

  await dragTo(page, -1);
  await see(page, landing);
  await see(page, "Nothing has happened yet.");
});

test("on a world of thousands the ruins stand out, no event is lost, and roads come with zooming", async (t) => {
  const page = await (await openRoom(t)).visit(STILL);
  await goTo(page, "invasion?map=random&cities=3000&aliens=1000&seed=1&turn=10000");
  const ruins = 3000 - (await page.locator(".status").innerText()).match(/(\d+) of 3000/)[1];
  const red = await countPixels(page, [0xff, 0x5a, 0x47]);
  assert.ok(ruins > 400 && red > 30 * ruins, `${red} pixels for ${ruins} ruins`);
  await inspect(t, page, "invasion-thousands", IN_VIEW);

  await press(page.getByRole("button", { name: /^Show earlier events/ }));
  assert.equal(await page.getByRole("list", { name: "Events" }).getByText("destroyed").count(), ruins);

  await page.locator(".map").hover();
  await page.mouse.wheel(0, -700);
  await page.locator(".map.zoomed").waitFor();
  await inspect(t, page, "invasion-zoomed");
});

test("a double tap zooms, and Odds colours the cities beside the fates", async (t) => {
  const page = await (await openRoom(t)).visit({ ...PHONE, ...STILL });
  await goTo(page, "invasion?map=small&seed=1");
  await press(button(page, "Odds"));
  await see(page, "Enemies remain, but can never meet");
  await see(page, "Each city's chance of falling");
  await inspect(t, page, "invasion-odds");

  await pressTwice(page.locator(".map"));
  await page.locator(".map.zoomed").waitFor();
});

test("a reload and Back keep the part of the map that is in view, and the speed", async (t) => {
  const page = await (await openRoom(t)).visit(STILL);
  const picture = () => paintedPicture(page);
  await goTo(page, "invasion?map=big&seed=1&turn=3");
  const whole = await picture();
  assert.match(await page.locator(".zoom").innerText(), /^Zoom/);
  await press(button(page, "Zoom in"));
  await page.locator(".map").press("ArrowLeft");
  await page.getByLabel("Speed").fill("4");
  await page.waitForFunction(() => history.state?.speed === "4");
  const zoomed = await picture();
  assert.ok(zoomed !== whole);

  await reload(page);
  assert.ok((await picture()) === zoomed, "after a reload");
  await changeScreen(page, () => press(link(page, "History")));
  await changeScreen(page, () => page.goBack());
  assert.ok((await picture()) === zoomed, "after Back");
  assert.equal(await page.getByLabel("Speed").inputValue(), "4");

  await changeScreen(page, () => press(button(page, "New seed")));
  await page.locator(".map:not(.zoomed)").waitFor();
});

test("an invasion that has just been left does not write over the address of the next", async (t) => {
  const page = await (await openRoom(t)).visit(STILL);
  await goTo(page, "invasion?map=small&seed=1");
  await button(page, "Step").evaluate((step) => {
    location.hash = "#/invasion?map=small&seed=2";
    step.click();
  });
  await page.waitForFunction(() => history.state !== null);
  assert.match(page.url(), /seed=2/);
});

test("a pinch zooms in, and out again to the whole map", NEEDS_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit({ ...PHONE, ...STILL });
  await goTo(page, "invasion?map=small&seed=1");
  await pinch(page, 20, 80);
  await page.locator(".map.zoomed").waitFor();
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await pinch(page, 80, 10);
  await page.locator(".map:not(.zoomed)").waitFor();
});

test("it stops where the survivors are cut off, and each address keeps its own map and turn", async (t) => {
  const page = await (await openRoom(t)).visit(STILL);
  // With this seed the two land apart, and would swap cities for ever.
  await goTo(page, "new/invasion?aliens=2&seed=4");
  await upload(page, "pair.txt", "Here east=There\nThere west=Here\n");
  await changeScreen(page, () => press(button(page, "Start")));
  await see(page, "They are cut off from the landing on");
  await see(page, "are neighbours, but out of step");

  await goTo(page, "new/invasion?aliens=2&seed=4");
  await upload(page, "ring.txt", "A east=B\nB up=C\n");
  await press(button(page, "Start"));
  assert.equal(await page.locator("mark").innerText(), "up");
  const ring = Array.from({ length: 99 }, (_, n) => `C${n} east=C${(n + 1) % 99} west=C${(n + 98) % 99}\n`);
  await upload(page, "ring.txt", ring.join(""));
  await changeScreen(page, () => press(button(page, "Start")));
  for (let step = 0; step < 3; step++) await press(button(page, "Step"));

  await changeScreen(page, () => press(link(page, "History")));
  await changeScreen(page, () => page.goBack());
  await see(page, /Turn 3 .* 99 of 99 cities/);
  await reload(page);
  await see(page, /Turn 3 .* 99 of 99 cities/);
  for (let step = 0; step < 2; step++) await changeScreen(page, () => page.goBack());
  await see(page, /2 of 2 cities/);
});

test("a failed request does not freeze it", NEEDS_SERVER_AND_CHROMIUM, async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "invasion?map=grid&cities=10000&aliens=1000&teams=2&lives=50&seed=1&turn=0");
  let failures = 0;
  const failure = { status: 500, json: { reason: "internal", message: "a passing fault" } };
  await page.route("**/api/page", (route) => (failures++ === 0 ? route.fulfill(failure) : route.continue()));

  await page.getByLabel("Speed").fill("6");
  await press(button(page, "Play"));
  // Two slow frames can reach turn 100 on the turns that came first, but no further.
  await page.waitForURL(({ hash }) => Number(hash.match(/turn=(\d+)/)?.[1]) > 110);
  assert.ok(failures > 1);
});

test("a network's questions are asked beside its file, and forgotten with it", async (t) => {
  const page = await (await openRoom(t)).visit({ ...PHONE, ...STILL });
  await goTo(page, "new/invasion?aliens=2&seed=4");
  assert.equal(await page.getByLabel("Two-way roads").isVisible(), false);
  await upload(page, "other.csv", "A,B\nB,C\n");
  await page.getByLabel("Columns").fill("2,1");
  await upload(page, "lines.csv", "von,nach,art\nRed Oak,Elm,rail\nElm,Yew,rail\n");

  for (const [label, answer] of [
    ["Columns", (control) => control.fill("1,2")],
    ["Heading", (control) => control.selectOption("on")],
    ["Two-way roads", (control) => control.selectOption("on")],
  ]) {
    await press(button(page, "Start"));
    await see(page, new RegExp(`under ${label}`));
    assert.equal(await page.getByLabel(label).getAttribute("aria-invalid"), "true");
    await answer(page.getByLabel(label));
  }
  await changeScreen(page, () => press(button(page, "Start")));
  await see(page, /of 3 cities/);
});

test("a drag along the timeline does not change the address at every step", async (t) => {
  const page = await (await openRoom(t)).visit();
  await goTo(page, "invasion?map=big&seed=1");
  const changes = await page.getByLabel("Turn", { exact: true }).evaluate((slider) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...step) => ((count += 1), replace(...step));
    for (let turn = 0; turn <= 20; turn++) {
      slider.value = String(turn);
      slider.dispatchEvent(new Event("input"));
    }
    return count;
  });
  assert.equal(changes, 0);
  await until("the address has the turn", () => page.url().includes("turn=20"));
});
