import assert from "node:assert/strict";
import { test } from "node:test";
import { playRound } from "../browser/harness/box.js";
import { answer, button, dialog, goTo, press, see, startMatch } from "../browser/harness/player.js";
import { nativeProgram } from "./harness/native.js";
import { exportRecords, matchesOf, parseLines } from "./harness/records.js";
import { openSite } from "./harness/site.js";
import { makeMove, position } from "./harness/table.js";

/** Each of these fields has the name of its flag. */
function flagsOf(fields) {
  return Object.entries(fields).map(([key, value]) => `--${key}=${value}`);
}

const BOTS = ["bot:casual", "bot:expert", "bot:perfect"];

for (const [game, players, fields] of [
  ["box", BOTS, { seed: "1", rounds: "5", ante: "5" }],
  ["box", BOTS, { seed: "Zoë's dice", rounds: "3", tiles: "12" }],
  ["box", ["bot:perfect"], { seed: "18446744073709551615", rounds: "3", scoring: "digits" }],
  ["quackey", BOTS, { seed: "1", rounds: "3", "same-rack": "off" }],
  ["quackey", BOTS, { seed: "1", rounds: "3", "same-rack": "on" }],
  ["quackey", ["bot:expert"], { seed: "Zoë's rack", rounds: "2" }],
]) {
  test(`bots play ${game} as in the native program: ${flagsOf(fields).join(" ")}`, async (t) => {
    const native = nativeProgram(t);
    native.run([game, "--json", `--players=${players}`, ...flagsOf(fields)]);

    const page = await (await openSite(t)).visit();
    await startMatch(page, game, players, fields);
    await button(page, "Play again").waitFor();
    assert.deepEqual(matchesOf(await exportRecords(page)), matchesOf(native.exported()));
  });
}

test("a person gets the native program's dice, and its coach's figures to the last digit", async (t) => {
  const players = ["Ann", "bot:perfect", "Bob"];
  const fields = { seed: "7", rounds: "1", tiles: "10" };
  const page = await (await openSite(t)).visit();
  await startMatch(page, "box", players, fields);
  await playRound(page);

  const [events] = matchesOf(await exportRecords(page));
  const flags = [`--players=${players}`, ...flagsOf(fields)];
  assert.deepEqual(events, await nativeProgram(t).repeatChoices(flags, events));
});

for (const fields of [
  { map: "big", aliens: "40", seed: "1" },
  {
    map: "small",
    aliens: "12",
    seed: "Zoë's war",
    lives: "2",
    teams: "3",
    "advanced-tech": "on",
    "mass-teleport": "5",
  },
]) {
  test(`an invasion runs as in the native program: ${flagsOf(fields).join(" ")}`, async (t) => {
    const run = (...flags) => nativeProgram(t).run(["invasion", "start", ...flagsOf(fields), ...flags]);
    const end = parseLines(run("--json")).find((event) => event.type === "end");
    const isEvent = (line) => /destroyed by|teleport|escape/.test(line);
    const expected = run("--print=events").split("\n").filter(isEvent);
    assert.notDeepEqual(expected, []);

    const page = await (await openSite(t)).visit();
    await goTo(page, `invasion?${new URLSearchParams({ ...fields, turn: end.turn })}`);
    // The page stops sooner where the survivors are cut off.
    await see(page, new RegExp(` · ${end.aliens_left} aliens? · ${end.cities_left} of`));
    const shown = await page.getByRole("list", { name: "Events" }).getByRole("listitem").allTextContents();
    assert.deepEqual(shown.reverse().filter(isEvent), expected);
  });
}

async function sharedLink(page) {
  await press(button(page, "Menu"));
  await press(button(dialog(page), /^Share /));
  const link = await page.getByLabel("The link").inputValue();
  await answer(page, "Close");
  return link;
}

test("a link gives a friend the same rules and dice, though no seed was chosen", async (t) => {
  const { visit } = await openSite(t);
  const ann = await visit();
  await startMatch(ann, "box", ["Ann", "Bob"], { tiles: "8", scoring: "digits" });
  const friend = await visit(await sharedLink(ann));
  await press(button(friend, "Start"));
  await button(friend, "Roll two dice").waitFor();

  const played = [];
  for (const page of [ann, friend]) {
    for (let move = 0; move < 3; move++) await makeMove(page);
    const { dice, open } = JSON.parse(await page.evaluate(position));
    const [[{ rules, seed }]] = matchesOf(await exportRecords(page));
    played.push({ dice, open, rules, seed });
  }
  assert.deepEqual(played[1], played[0]);
  assert.deepEqual([played[1].rules.tiles, played[1].rules.scoring], [8, "digits"]);
});

test("a link gives a friend the same rack", async (t) => {
  const { visit } = await openSite(t);
  const ann = await visit();
  await startMatch(ann, "quackey", ["Ann", "Bob"]);
  const friend = await visit(await sharedLink(ann));
  await press(button(friend, "Start"));
  await friend.waitForURL(/#\/match/);
  await button(friend, "Menu").waitFor();

  const racks = [];
  for (const page of [ann, friend]) {
    await press(button(page, "Start"));
    await page.getByRole("textbox").waitFor();
    const [events] = matchesOf(await exportRecords(page));
    racks.push(events.find((event) => event.type === "rack").letters);
  }
  assert.equal(racks[1], racks[0]);
});

test("an invasion's address gives a friend the same invasion", async (t) => {
  const { visit } = await openSite(t);
  const ann = await visit();
  await press(ann.getByRole("button", { name: "Watch a war" }));
  await ann.waitForURL(/seed=/);
  const link = `${ann.url().replace(/&turn=\d+/, "")}&turn=20`;

  await goTo(ann, "");
  await goTo(ann, link.split("#/")[1]);
  const friend = await visit(link);
  const events = (page) => page.getByRole("list", { name: "Events" }).textContent();
  assert.match(await events(ann), /destroyed/);
  assert.equal(await events(friend), await events(ann));
});
