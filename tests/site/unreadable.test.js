import assert from "node:assert/strict";
import { test } from "node:test";
import { button, changeScreen, goTo, link, press, reload, see, startMatch } from "../browser/harness/player.js";
import { beginPlay } from "../browser/harness/quackey.js";
import { chooseImport, exportRecords, matchesOf } from "./harness/records.js";
import { openSite } from "./harness/site.js";
import { makeMove, position, startBox } from "./harness/table.js";

const UNREADABLE = "could not read your saved records";

/** Runs in the worker, as do the next two. The connection closes with no event, so `transaction` throws. */
function severConnection() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(stores, mode);
  };
}

function abortOneRead() {
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...details) {
    IDBObjectStore.prototype.getAll = getAll;
    const request = this.getAll(...details);
    this.transaction.abort();
    return request;
  };
}

function loseServer() {
  const { transaction } = IDBDatabase.prototype;
  const { open } = IDBFactory.prototype;
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
  return () => {
    IDBDatabase.prototype.transaction = transaction;
    IDBFactory.prototype.open = open;
  };
}

/** Gives the function that mends it. */
async function breakStorage(page) {
  const mender = await page.workers()[0].evaluateHandle(loseServer);
  return () => mender.evaluate((mend) => mend());
}

/** One match is stored, and the page's worker has not read it. */
async function visitAgain(t) {
  const page = await (await openSite(t)).visit();
  await startBox(page);
  const match = page.url().split("#/")[1];
  await goTo(page, "new/box");
  await reload(page);
  return { page, match };
}

for (const [fault, cause] of Object.entries({ "severed connection": severConnection, "failed read": abortOneRead })) {
  test(`after one ${fault}, History has every match`, async (t) => {
    const { page } = await visitAgain(t);
    await page.workers()[0].evaluate(cause);
    await goTo(page, "history");
    assert.equal(await link(page, "Resume").count(), 1);
  });
}

test("a move that meets a severed connection is stored, with no warning", async (t) => {
  const page = await (await openSite(t)).visit();
  await startBox(page);
  await page.workers()[0].evaluate(severConnection);
  await makeMove(page);
  assert.equal(await page.locator("#notice").count(), 0);

  const before = await page.evaluate(position);
  await reload(page);
  assert.equal(await page.evaluate(position), before);
});

test("each screen that needs the records says that they cannot be read, until they can", async (t) => {
  const { page, match } = await visitAgain(t);
  const mend = await breakStorage(page);
  for (const place of ["", "history", "stats", "study", match]) {
    await goTo(page, place);
    await see(page, UNREADABLE);
  }

  await mend();
  await changeScreen(page, () => press(button(page, "Try again")));
  await makeMove(page);
});

test("while the records cannot be read, exports and imports are refused", async (t) => {
  const { page } = await visitAgain(t);
  const before = await exportRecords(page);
  const other = await (await openSite(t)).visit();
  await startBox(other, 2);
  const friends = await exportRecords(other);

  for (const transfer of [() => press(button(page, "Export")), () => chooseImport(page, friends)]) {
    await reload(page);
    const mend = await breakStorage(page);
    await transfer();
    await see(page, UNREADABLE);
    await mend();
    assert.equal(await exportRecords(page), before);
  }
});

test("no rack is shown while the other plays cannot be read", async (t) => {
  const page = await (await openSite(t)).visit();
  await startMatch(page, "quackey", ["Ann"]);
  const mend = await breakStorage(page);
  await press(button(page, "Start"));
  await see(page, UNREADABLE);

  await mend();
  await beginPlay(page);
  const [events] = matchesOf(await exportRecords(page));
  assert.equal(events.filter(({ type }) => type === "rack").length, 1);
});
