// Keeps the app's files in IndexedDB, which all tabs share.

/** @import { StoredFile } from "./messages" */

/** Listing the stamps alone shows what another tab has changed, without reading every file. */
const STORES = ["files", "stamps"];

/** How the key of a word list starts. */
export const LISTS = "lists/";

export class Shelves {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Map<string, string>} The stamp of each file as this tab last read or wrote it. */
  #known = new Map();
  /** @type {Map<string, StoredFile>} What could not be stored, to try again with the next change. */
  #unsaved = new Map();

  /**
   * The files that are new to this tab. Word lists are large, and come only when they are asked for.
   * @param {string} [only] The id of the one match that matters, or LISTS.
   * @returns {Promise<StoredFile[]>}
   */
  async changed(only) {
    const transaction = (await this.#open()).transaction(STORES);
    const range = only && only !== LISTS ? `matches/${only}` : undefined;
    /** @type {{ key: string, stamp: string }[]} */
    const stamps = await result(transaction.objectStore("stamps").getAll(range));
    const wanted = stamps.filter(({ key }) => key.startsWith(LISTS) === (only === LISTS));
    const fresh = wanted.filter(({ key, stamp }) => this.#known.get(key) !== stamp);
    const files = await Promise.all(fresh.map(({ key }) => result(transaction.objectStore("files").get(key))));

    for (const { key, stamp } of fresh) {
      this.#known.set(key, stamp);
      this.#unsaved.delete(key);
    }
    return files;
  }

  /**
   * Stores all of them or none.
   * @param {StoredFile[]} files
   */
  async store(files) {
    for (const file of files) this.#unsaved.set(`${file.shelf}/${file.name}`, file);

    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    for (const [key, file] of this.#unsaved) {
      transaction.objectStore("files").put(file, key);
      transaction.objectStore("stamps").put({ key, stamp }, key);
    }
    await completion(transaction);

    for (const key of this.#unsaved.keys()) this.#known.set(key, stamp);
    this.#unsaved.clear();
  }

  /** The ids of the stored word lists. */
  async lists() {
    const stamps = (await this.#open()).transaction("stamps").objectStore("stamps");
    const keys = await result(stamps.getAllKeys(IDBKeyRange.bound(LISTS, `${LISTS}\uffff`)));
    return keys.map((key) => String(key).slice(LISTS.length));
  }

  /** @param {string[]} ids */
  async removeLists(ids) {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    for (const id of ids) {
      for (const name of STORES) transaction.objectStore(name).delete(LISTS + id);
      this.#known.delete(LISTS + id);
    }
    await completion(transaction);
  }

  async #open() {
    if (!this.#database) {
      const opening = indexedDB.open("oddsbox", 1);
      opening.addEventListener("upgradeneeded", () => STORES.forEach((name) => opening.result.createObjectStore(name)));
      // A browser may close the database, as it does when its data is cleared.
      opening.addEventListener("success", () =>
        opening.result.addEventListener("close", () => (this.#database = undefined)),
      );
      // Storage that is refused now may be there for the next change.
      opening.addEventListener("error", () => (this.#database = undefined));
      this.#database = result(opening);
    }
    return this.#database;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}
