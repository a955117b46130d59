// Fetches the site's large parts. They are kept compressed, since a plain host would send them as they are.

/** @import { Oddsbox } from "./bindings.js" */

/** `scripts/site` puts this before the gzip, so that no host takes a part for something to unpack. */
const HEADING = "Oddsbox data\n";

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

/** @param {string} name */
export async function download(name) {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} came with status ${response.status}`);

    const packed = new Response(new Uint8Array(await response.arrayBuffer(), HEADING.length));
    const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await unpacked.arrayBuffer());
  } catch (cause) {
    throw new Error("a part of Oddsbox could not be downloaded; go online, and try again or reload", { cause });
  }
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
