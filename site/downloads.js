// Fetches the site's large parts. They are kept compressed, since a plain host would send them as they are.

/** @import { Oddsbox } from "./bindings.js" */
import initUnpacker, { unpack } from "./unpacker.js";

/**
 * By the reason of the failure that asks for it, how a part gets into the app.
 * @type {Record<string, (app: Oddsbox) => Promise<void>>}
 */
const PARTS = {
  "needs-words": async (app) => app.load_words(await download("words.data")),
  "needs-definitions": async (app) => app.load_definitions(await download("definitions.data")),
};

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** The app's module, which is packed more tightly than a browser can open by itself. */
export async function downloadApp() {
  const unpacker = download("unpacker.data").then((module) => initUnpacker({ module_or_path: module }));
  const [packed] = await Promise.all([fetchBytes("app.data").catch(giveUp), unpacker]);
  try {
    return unpack(packed);
  } catch (cause) {
    return giveUp(cause);
  }
}

/** @param {string} name */
function download(name) {
  return fetchBytes(name, new DecompressionStream("gzip")).catch(giveUp);
}

/**
 * @param {string} name
 * @param {DecompressionStream} [opener]
 */
async function fetchBytes(name, opener) {
  const { ok, status, body } = await fetch(name);
  if (!ok || !body) throw new Error(`${name} came with status ${status}`);

  const response = new Response(opener ? body.pipeThrough(opener) : body);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function giveUp(cause) {
  throw new Error("a part of Oddsbox could not be downloaded; go online, and try again or reload", { cause });
}

/**
 * Gives the app what it has said that it needs.
 * @param {Oddsbox} app
 * @param {string} reason
 */
export function supply(app, reason) {
  const supplying = underWay.get(reason) ?? PARTS[reason](app).finally(() => underWay.delete(reason));
  underWay.set(reason, supplying);
  return supplying;
}
