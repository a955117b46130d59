// Node runs a test's hooks first to last, and stops at one that fails, which would leave servers running.

const stepsOf = new WeakMap();

/** Steps run last to first, and all of them run. */
export function atEnd(test, step) {
  if (!stepsOf.has(test)) {
    stepsOf.set(test, []);
    test.after(() => runAll(stepsOf.get(test)));
  }
  stepsOf.get(test).unshift(step);
}

async function runAll(steps) {
  const errors = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
