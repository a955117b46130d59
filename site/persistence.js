// What the browser lets this site keep.

/** @type {Promise<boolean> | undefined} */
let granting;

/** Otherwise a browser may clear the matches. Firefox asks the player, so this waits for a reason. */
export function askToPersist() {
  granting ??= navigator.storage?.persist?.().catch(() => false);
}

export async function isPersistent() {
  return (await (granting ?? navigator.storage?.persisted?.().catch(() => false))) ?? false;
}

/** A browser that lets a site store nothing refuses even a look at this. */
export function isStorageBlocked() {
  try {
    void localStorage;
    return false;
  } catch {
    return true;
  }
}

/** Settles once the whole site is kept. Where a service worker is not allowed, the page still plays online. */
export async function keepForOffline() {
  const { serviceWorker } = navigator;
  await serviceWorker.register("service-worker.js");
  const { active } = await serviceWorker.ready;
  const kept = new Promise((resolve) => serviceWorker.addEventListener("message", resolve, { once: true }));
  active?.postMessage({ running: new URL(".", import.meta.url).href });
  await kept;
}
