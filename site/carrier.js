// Carries requests to the app in a worker. In the built site it takes the place of the page's own.

/** @import { Request } from "../page/types" */
/** @import { Answer, FromWorker } from "./messages" */

export const UNREACHABLE = "Reconnecting… Nothing is lost.";

// The worker's own address says whether bots pause, as the page's does.
const worker = new Worker(new URL(`worker.js${location.search}`, import.meta.url), { type: "module" });
/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let sent = 0;
let hasAskedToPersist = false;

/** @type {Promise<Answer>} */
const broken = new Promise((resolve) => {
  const message = "Oddsbox could not be loaded; check the connection, and reload";
  worker.addEventListener("error", () => resolve({ failure: { reason: "no-worker", message } }));
});

worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  if ("notice" in data) {
    dispatchEvent(new CustomEvent("notice", { detail: data.notice }));
    return;
  }
  waiting.get(data.number)?.(data.answer);
  waiting.delete(data.number);
});

/**
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
export function carry(request) {
  if (request.ask === "start" || request.ask === "import") askToPersist();
  sent += 1;
  worker.postMessage({ number: sent, request });
  return Promise.race([broken, new Promise((resolve) => waiting.set(sent, resolve))]);
}

/** Otherwise a browser that is short of room may clear the matches. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Where a service worker is not allowed, the page still plays while it is online. */
async function keepForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ running: new URL(".", import.meta.url).href });
}

// The rest of the site follows once the first game can be played.
carry({ ask: "hello" })
  .then(keepForOffline)
  .catch(() => {});
