// Runs the app off the page's thread. Every change is stored before its answer is sent.

/** @import { Request } from "../page/types" */
/** @import { Answer, Asking, FromWorker, StoredFile, ToWorker } from "./messages" */
import init, { Oddsbox } from "./bindings.js";
import { now } from "./core/clock.js";
import { Database } from "./database.js";
import { download, supply } from "./downloads.js";
import * as locks from "./locks.js";
import { needsOf } from "./needs.js";
import { Shelves } from "./shelves.js";

const NOT_SAVING =
  "This browser is not saving your matches: its storage is blocked or full. You can play on, " +
  "and Export in History keeps them as a file.";
const OPEN_ELSEWHERE = "this match is open in another tab; close that one, or leave the match there, and try again";
const STOPPED = "Oddsbox has stopped on a fault; reload to go on from your last move";
/** The requests that must leave alone a match that another tab is playing. */
const REPLACE_MATCHES = ["import", "keep-way"];
/** A timer stands still while a phone sleeps, so a long one would ring late. */
const LONGEST_ALARM_MS = 1000;

// Every `Instant` in the app is read from this.
performance.now = now;

const options = new URLSearchParams(location.search);
const shelves = new Shelves(new Database(options.has("storage-blocked")));
/** @type {Oddsbox | undefined} */
let app;
/** @type {Promise<unknown>} One thing at a time, so that nothing is shown before it is stored. */
let queue = Promise.resolve();
/** @type {Asking | null} The watch that is waiting for a change. */
let watch = null;
let timer = 0;
let hasWarned = false;
let hasToldOfRecords = false;

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  /** @param {unknown} error */
  const fail = (error) => post({ number: data.number, answer: failureOf(error) });

  if ("request" in data) {
    queue = queue.then(() => receive(data)).catch(fail);
  } else if (app) {
    // A download stays out of the queue, so that the other games need not wait for it.
    supply(app, data.supply).then(() => post({ number: data.number, answer: { reply: null } }), fail);
  }
});

/** @param {FromWorker} message */
function post(message) {
  postMessage(message);
}

/**
 * @param {unknown} error
 * @returns {Answer}
 */
function failureOf(error) {
  if (!(error instanceof Error)) return { failure: { reason: "worker", message: String(error) } };
  return failureOf(error.name === "RuntimeError" ? STOPPED : error.message);
}

/** @param {Asking} message */
async function receive(message) {
  if (!app) {
    await init({ module_or_path: await download("app.data") });
    app = new Oddsbox(!options.has("no-animation"));
  }

  // Anything that is not asked at the table means that the page has stopped waiting on its last watch.
  if (watch && !["move", "hint", "define", "make-challenge"].includes(message.request.ask)) {
    post({ number: watch.number, answer: { reply: null } });
    watch = null;
  }

  const answer = await answerTo(app, message.request).catch(failureOf);
  tellOfRecords();
  if (message.request.ask === "watch" && isUnchanged(answer)) watch = message;
  else post({ number: message.number, answer });
  await settle(app);

  const { request } = message;
  if (request.ask === "start") await dropUnusedLists(app, request.fields["word-list"]);
  if (request.ask === "keep-list" && "reply" in answer) await dropUnusedLists(app, String(answer.reply));
}

function tellOfRecords() {
  if (hasToldOfRecords || !shelves.hasMatches()) return;
  hasToldOfRecords = true;
  post({ hasRecords: true });
}

/**
 * @param {Oddsbox} app
 * @param {string | undefined} chosen The list that a form is using.
 */
async function dropUnusedLists(app, chosen) {
  try {
    const ids = await shelves.lists();
    if (ids.length === 0) return;
    await loadChanged(app, { records: true, lists: false });
    await shelves.removeLists(app.drop_unused_lists(ids, chosen));
  } catch {
    // Unless every match has been read, no list is known to be unused. The next try may do better.
  }
}

/** @param {Answer} answer */
function isUnchanged(answer) {
  return "reply" in answer && answer.reply === null;
}

/**
 * @param {Oddsbox} app
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
async function answerTo(app, request) {
  const isPlay = request.ask === "watch" || request.ask === "move" || request.ask === "hint";
  const isSeated = isPlay && locks.holds(request.id);
  if (isPlay && !isSeated && !(await locks.take(request.id))) {
    return { failure: { reason: "unavailable", message: OPEN_ELSEWHERE } };
  }
  await loadChanged(app, needsOf(request, isSeated));
  app.set_in_use(REPLACE_MATCHES.includes(request.ask) ? await locks.heldElsewhere() : []);

  /** @type {Answer} */
  const answer = JSON.parse(app.answer(JSON.stringify(request)));

  for (const id of app.open_matches()) if (!locks.holds(id)) await locks.take(id);
  // A finished match has no next change with which to be tried again, and nor has a repeated import.
  await storeChanges(app, request.ask === "import" || request.ask === "leave");
  if (request.ask === "import" && shelves.hasUnsaved()) {
    return failureOf("the records could not be stored, so they will last only until this tab is closed");
  }
  return answer;
}

/**
 * Throws if the files cannot be read, so that the app never acts as if there were none.
 * @param {Oddsbox} app
 * @param {{ records: boolean, lists: boolean }} wanted
 */
async function loadChanged(app, wanted) {
  if (!wanted.records && !wanted.lists) return;
  for (const file of await shelves.changed(wanted)) app.load(JSON.stringify(file));
}

/**
 * @param {Oddsbox} app
 * @param {boolean} [isRetry] Whether to try what could not be stored before, even if nothing has changed.
 */
async function storeChanges(app, isRetry = false) {
  /** @type {StoredFile[]} */
  const files = JSON.parse(app.take_changes());
  if (files.length === 0 && !(isRetry && shelves.hasUnsaved())) return;
  try {
    await shelves.store(files);
    hasWarned = false;
  } catch {
    if (!hasWarned) post({ notice: NOT_SAVING });
    hasWarned = true;
  }
}

/**
 * Tells a waiting watch of any change, lets go of closed matches, and sets the alarm for what is due.
 * @param {Oddsbox} app
 */
async function settle(app) {
  if (watch) {
    const answer = await answerTo(app, watch.request);
    if (!isUnchanged(answer)) {
      post({ number: watch.number, answer });
      watch = null;
    }
  }
  locks.keepOnly(app.open_matches());

  clearTimeout(timer);
  const wait = app.due_in();
  if (wait === undefined) return;
  const ring = () => (queue = queue.then(() => tick(app)).catch(failWatch));
  timer = setTimeout(ring, Math.min(Math.ceil(wait), LONGEST_ALARM_MS));
}

/** @param {unknown} error */
function failWatch(error) {
  if (watch) post({ number: watch.number, answer: failureOf(error) });
  watch = null;
}

/** @param {Oddsbox} app */
async function tick(app) {
  app.catch_up();
  await storeChanges(app);
  await settle(app);
}
