// Starts a game, and goes to its screen.

/** @import { Query } from "./address.js" */
/** @import { GameName } from "../types" */
import { invasionOf } from "../invasion/kept.js";
import { defined, goTo } from "./address.js";
import { ask, once } from "./api.js";

/**
 * Throws the reason why it cannot start.
 * @param {GameName} game
 * @param {Query} query The form's fields, and for an invasion any `upload`.
 * @param {AbortSignal} signal
 */
export async function start(game, query, signal) {
  if (game === "invasion") {
    // With its seed, the address replays this very invasion.
    const { seed } = await ask({ ask: "invasion", which: invasionOf(query) }, signal);
    goTo("invasion", { ...query, seed });
    return;
  }
  const { id } = await ask({ ask: "start", game, fields: defined(query), once: once() }, signal);
  goTo(`match/${id}`);
}
