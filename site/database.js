// The connection to IndexedDB. iOS severs it while the page is in the background, so any failure opens it again.

/** Listing the stamps alone shows what another tab has changed, without reading every file. */
const STORES = ["files", "stamps"];
/** How long each further try waits. A database process that was ended needs a moment to start again. */
const WAITS_MS = [0, 250];

/** There is no database and none can be made, so it is known that nothing is stored. */
export class NoDatabase extends Error {}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  #isBlocked;

  /** @param {boolean} isBlocked Whether the browser lets this site store nothing. */
  constructor(isBlocked) {
    this.#isBlocked = isBlocked;
  }

  /**
   * Does all of the work or none of it. It may be tried several times.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore, stamps: IDBObjectStore) => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    for (let tries = 0; ; tries++) {
      try {
        this.#connection ??= await this.#connect();
        return await runTransaction(this.#connection.transaction(STORES, mode), work);
      } catch (error) {
        this.#connection?.close();
        this.#connection = undefined;
        if (error instanceof NoDatabase || tries === WAITS_MS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, WAITS_MS[tries]));
      }
    }
  }

  async #connect() {
    let isNew = false;
    try {
      const opening = indexedDB.open("oddsbox", 1);
      opening.addEventListener("upgradeneeded", () => {
        isNew = true;
        for (const name of STORES) opening.result.createObjectStore(name);
      });
      return await result(opening);
    } catch (cause) {
      // Chromium's error for blocked storage is the same as Safari's for a lost connection, so it cannot decide this.
      throw isNew || this.#isBlocked ? new NoDatabase("nothing can be stored", { cause }) : cause;
    }
  }
}

/**
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(files: IDBObjectStore, stamps: IDBObjectStore) => T | Promise<T>} work
 */
async function runTransaction(transaction, work) {
  const completion = new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
  const working = async () => {
    try {
      return await work(transaction.objectStore("files"), transaction.objectStore("stamps"));
    } catch (error) {
      // Otherwise what was written before the fault would be kept.
      transaction.abort();
      throw error;
    }
  };
  const [outcome] = await Promise.all([working(), completion]);
  return outcome;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}
