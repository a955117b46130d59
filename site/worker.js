// Runs the app off the page's thread. Every change is stored before its answer is sent.

/** @import { Request, SetupScreen } from "../page/types" */
/** @import { Answer, Asking, FromWorker, StoredFile, ToWorker } from "./messages" */
import init, { Oddsbox } from "./bindings.js";
import { downloadApp, supply } from "./downloads.js";
import * as locks from "./locks.js";
import { LISTS, Shelves } from "./shelves.js";

const NOT_SAVING =
  "This browser is not saving your matches: its storage is blocked or full. You can play on, " +
  "and Export in History keeps them as a file.";
const OPEN_ELSEWHERE = "this match is open in another tab; close that one, or leave the match there, and try again";
const STOPPED = "Oddsbox has stopped on a fault; reload to go on from your last move";
/** The requests that read no saved match. */
const WITHOUT_RECORDS = [
  "hello",
  "setup",
  "start",
  "keep-list",
  "invasion",
  "invasion-turns",
  "invasion-odds",
  "leave",
];

const shelves = new Shelves();
/** @type {Oddsbox | undefined} */
let app;
/** @type {Promise<unknown>} One thing at a time, so that nothing is shown before it is stored. */
let queue = Promise.resolve();
/** @type {Asking | null} The watch that is waiting for a change. */
let watch = null;
let timer = 0;
let hasWarned = false;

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
  if (error instanceof WebAssembly.RuntimeError) return failureOf(STOPPED);
  return { failure: { reason: "worker", message: error instanceof Error ? error.message : String(error) } };
}

/** @param {Asking} message */
async function receive(message) {
  if (!app) {
    await init({ module_or_path: await downloadApp() });
    app = new Oddsbox(!new URLSearchParams(location.search).has("no-animation"));
  }

  // Anything but a move, a hint or a definition means that the page has stopped waiting on its last watch.
  if (watch && !["move", "hint", "define"].includes(message.request.ask)) {
    post({ number: watch.number, answer: { reply: null } });
    watch = null;
  }

  const answer = await answerTo(app, message.request);
  if (message.request.ask === "watch" && isUnchanged(answer)) watch = message;
  else post({ number: message.number, answer });
  await settle(app);

  const { request } = message;
  if (request.ask === "start") await dropUnusedLists(app, request.fields["word-list"]);
  if (request.ask === "keep-list" && "reply" in answer) await dropUnusedLists(app, String(answer.reply));
}

/**
 * @param {Oddsbox} app
 * @param {string | undefined} chosen The list that a form is using.
 */
async function dropUnusedLists(app, chosen) {
  try {
    const ids = await shelves.lists();
    if (ids.length === 0) return;
    for (const file of await shelves.changed()) app.load(JSON.stringify(file));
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
 * A form reports its missing word list as its problem, and other requests as their failure.
 * @param {Answer} answer
 */
function needsList(answer) {
  const failure = "failure" in answer ? answer.failure : /** @type {SetupScreen | null} */ (answer.reply)?.problem;
  return failure?.reason === "needs-list";
}

/**
 * @param {Oddsbox} app
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
async function answerTo(app, request) {
  if (request.ask === "watch" || request.ask === "move" || request.ask === "hint") {
    if (!(await sitAt(app, request.id))) return { failure: { reason: "unavailable", message: OPEN_ELSEWHERE } };
  } else if (!WITHOUT_RECORDS.includes(request.ask)) {
    await loadChanged(app);
  }
  if (request.ask === "export" || request.ask === "import") await loadChanged(app, LISTS);
  app.set_in_use(request.ask === "import" ? await locks.heldElsewhere() : []);

  /** @type {() => Answer} */
  const ask = () => JSON.parse(app.answer(JSON.stringify(request)));
  let answer = ask();
  if (needsList(answer)) {
    await loadChanged(app, LISTS);
    answer = ask();
  }

  for (const id of app.open_matches()) if (!locks.holds(id)) await locks.take(id);
  const isStored = await storeChanges(app);
  if (request.ask === "import" && !isStored) {
    return failureOf("the records could not be stored, so they will last only until this tab is closed");
  }
  return answer;
}

/**
 * Takes a match for this tab, as another tab may have left it, and says whether it could.
 * @param {Oddsbox} app
 * @param {string} id
 */
async function sitAt(app, id) {
  if (locks.holds(id)) return true;
  if (!(await locks.take(id))) return false;
  await loadChanged(app, id);
  return true;
}

/**
 * @param {Oddsbox} app
 * @param {string} [only]
 */
async function loadChanged(app, only) {
  // Where storage is blocked there is nothing to load, and the first save says so.
  const files = await shelves.changed(only).catch(() => []);
  for (const file of files) app.load(JSON.stringify(file));
}

/**
 * Says whether all is stored.
 * @param {Oddsbox} app
 */
async function storeChanges(app) {
  /** @type {StoredFile[]} */
  const files = JSON.parse(app.take_changes());
  if (files.length === 0) return true;
  try {
    await shelves.store(files);
    return true;
  } catch {
    if (!hasWarned) post({ notice: NOT_SAVING });
    hasWarned = true;
    return false;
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
  if (wait !== undefined) timer = setTimeout(() => (queue = queue.then(() => tick(app))), Math.ceil(wait));
}

/** @param {Oddsbox} app */
async function tick(app) {
  app.catch_up();
  await storeChanges(app);
  await settle(app);
}
