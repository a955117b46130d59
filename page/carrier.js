// Carries requests to the server. They are relative to the page, whose address holds the token.

/** @import { Failure, Request } from "./types" */

/** Longer than the server keeps any request waiting. */
const PATIENCE_MS = 45_000;
/** What the server says when it is busy, and a proxy when the server is away. */
const WORTH_TRYING_AGAIN = [408, 429, 502, 503, 504];

export const UNREACHABLE = "Reconnecting…";

/**
 * Throws if no answer came.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ reply: unknown } | { failure: Failure }>}
 */
export async function carry(request, signal) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, PATIENCE_MS);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch("api/page", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: attempt.signal,
    });
    if (response.ok) return { reply: await response.json() };
    if (WORTH_TRYING_AGAIN.includes(response.status)) throw new Error(response.statusText);

    const fromProxy = { reason: "proxy", message: `the request was refused with status ${response.status}` };
    return { failure: await response.json().catch(() => fromProxy) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}
