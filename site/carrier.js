// Carries requests to the app in a worker. In the built site it takes the place of the page's own.

/** @import { Request } from "../page/types" */
/** @import { Answer, FromWorker } from "./messages" */
import { askToPersist, isPersistent, isStorageBlocked, keepForOffline } from "./persistence.js";

export const UNREACHABLE = "Reconnecting…";

/** By the reason of the failure that asks for it, what is said while a part of the site downloads. */
const DOWNLOADING = new Map([
  ["needs-words", "Fetching the word list…"],
  ["needs-definitions", "Fetching the definitions…"],
]);
const MAKES_RECORDS = ["start", "rematch", "daily", "accept", "import"];
/** A part that the browser has kept comes sooner than this. */
const WORTH_A_MENTION_MS = 500;

// The worker's own address says whether bots pause, as the page's does.
const address = new URL(`worker.js${location.search}`, import.meta.url);
if (isStorageBlocked()) address.searchParams.set("storage-blocked", "");
const worker = new Worker(address, { type: "module" });
/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let sent = 0;

/** @type {Promise<Answer>} */
const broken = new Promise((resolve) => {
  const message = "Oddsbox could not be loaded; check the connection, and reload";
  worker.addEventListener("error", () => resolve({ failure: { reason: "no-worker", message } }));
});

worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  if ("notice" in data) {
    tellPage("notice", data.notice);
  } else if ("hasRecords" in data) {
    tellPage("keeping", "has-records");
    void isPersistent().then((isSo) => isSo || tellPage("keeping", "not-persistent"));
  } else {
    waiting.get(data.number)?.(data.answer);
    waiting.delete(data.number);
  }
});

// Safari keeps a page that is left, for its Back button. The worker would be frozen with it, and hold on to its match.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function carry(request, signal) {
  if (MAKES_RECORDS.includes(request.ask)) {
    askToPersist();
    void isPersistent().then((isSo) => isSo && tellPage("keeping", "persistent"));
  }

  const answer = await send({ request });
  if (!("failure" in answer && DOWNLOADING.has(answer.failure.reason))) return answer;

  const supplied = await supply(answer.failure.reason);
  if ("failure" in supplied) return supplied;
  // The player may have gone to another game meanwhile.
  signal?.throwIfAborted();
  return carry(request, signal);
}

/**
 * @param {{ request: Request } | { supply: string }} message
 * @returns {Promise<Answer>}
 */
function send(message) {
  sent += 1;
  worker.postMessage({ number: sent, ...message });
  return Promise.race([broken, new Promise((resolve) => waiting.set(sent, resolve))]);
}

/** @param {string} reason */
async function supply(reason) {
  const mention = setTimeout(() => tellPage("connection", DOWNLOADING.get(reason) ?? ""), WORTH_A_MENTION_MS);
  const answer = await send({ supply: reason });
  clearTimeout(mention);
  tellPage("connection", "");
  return answer;
}

/**
 * @param {"notice" | "connection" | "keeping"} kind
 * @param {string} text
 */
function tellPage(kind, text) {
  dispatchEvent(new CustomEvent(kind, { detail: text }));
}

// The rest of the site follows once the first game can be played.
if (!document.getElementById("unsupported"))
  carry({ ask: "hello" })
    .then(keepForOffline)
    .then(() => tellPage("keeping", "offline-ready"))
    .catch(() => {});
