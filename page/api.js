// Requests are relative to the page, whose address holds the token.

/** The server's own answer that a request is wrong, which trying again will not mend. */
export class Refusal extends Error {}

const TOO_MANY_REQUESTS = 429;

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
export async function request(path, options = {}) {
  const response = await fetch(`api/${path}`, options);
  const body = await response.json();
  if (response.ok) return body;
  throw response.status === TOO_MANY_REQUESTS ? new Error(body.message) : new Refusal(body.message);
}

/**
 * @template T
 * @param {string} path
 * @param {unknown} body
 * @returns {Promise<T>}
 */
export function post(path, body) {
  return request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * Tries until the server answers, as it will after a restart or once a phone wakes.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 * @param {() => void} onSilence
 * @returns {Promise<T>}
 */
export async function persist(attempt, signal, onSilence) {
  for (let wait = 200; ; wait = Math.min(2 * wait, 2000)) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal || signal.aborted) throw error;
      onSilence();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** `crypto.randomUUID` is missing on a plain-HTTP page, which a guest's is. */
export function commandId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
