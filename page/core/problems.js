// Turns what is thrown into something to show.

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Does the work, and keeps the reason in `problem` if it fails.
 * @param {{ problem: string }} state
 * @param {() => unknown} work
 */
export async function attempt(state, work) {
  state.problem = "";
  try {
    await work();
  } catch (error) {
    state.problem = messageOf(error);
  }
}
