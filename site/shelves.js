// Keeps the app's files in IndexedDB, which all tabs share.

/** @import { Database } from "./database.js" */
/** @import { StoredFile } from "./messages" */
import { NoDatabase, result } from "./database.js";

/** How the key of a word list starts. */
const LISTS = "lists/";
const UNREADABLE =
  "this browser could not read your saved records, so Oddsbox has left them as they are; " +
  "try again, and if that fails, close the browser and open it again";

export class Shelves {
  #database;
  /** @type {Map<string, string>} The stamp of each file as this tab last read or wrote it. */
  #known = new Map();
  /** @type {Map<string, StoredFile>} What could not be stored, to try again with the next change. */
  #unsaved = new Map();

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** Whether this tab has read or written any match. */
  hasMatches() {
    for (const key of this.#known.keys()) if (key.startsWith("matches/")) return true;
    return false;
  }

  hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /**
   * The files that are new to this tab. It throws if there may be some that it cannot read.
   * @param {{ records: boolean, lists: boolean }} wanted Word lists are large. Records are all the other shelves.
   * @returns {Promise<StoredFile[]>}
   */
  async changed({ records, lists }) {
    const reading = this.#database.transact("readonly", async (files, stamps) => {
      /** @type {{ key: string, stamp: string }[]} */
      const all = await result(stamps.getAll(records ? undefined : listKeys()));
      const fresh = all.filter(({ key, stamp }) => (lists || !key.startsWith(LISTS)) && this.#known.get(key) !== stamp);
      return Promise.all(fresh.map(async ({ key, stamp }) => ({ key, stamp, file: await result(files.get(key)) })));
    });
    const found = await reading.catch((cause) => {
      if (cause instanceof NoDatabase) return [];
      throw new Error(UNREADABLE, { cause });
    });

    for (const { key, stamp } of found) {
      this.#known.set(key, stamp);
      this.#unsaved.delete(key);
    }
    return found.map(({ file }) => file);
  }

  /**
   * Stores all of them or none.
   * @param {StoredFile[]} changes
   */
  async store(changes) {
    for (const file of changes) this.#unsaved.set(`${file.shelf}/${file.name}`, file);

    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await this.#database.transact("readwrite", (files, stamps) => {
      for (const [key, file] of this.#unsaved) {
        files.put(file, key);
        stamps.put({ key, stamp }, key);
      }
    });

    for (const key of this.#unsaved.keys()) this.#known.set(key, stamp);
    this.#unsaved.clear();
  }

  /** The ids of the stored word lists. */
  async lists() {
    const keys = await this.#database.transact("readonly", (_, stamps) => result(stamps.getAllKeys(listKeys())));
    return keys.map((key) => String(key).slice(LISTS.length));
  }

  /** @param {string[]} ids */
  async removeLists(ids) {
    const keys = ids.map((id) => LISTS + id);
    for (const key of keys) this.#known.delete(key);
    await this.#database.transact("readwrite", (files, stamps) => {
      for (const key of keys) {
        files.delete(key);
        stamps.delete(key);
      }
    });
  }
}

function listKeys() {
  return IDBKeyRange.bound(LISTS, `${LISTS}\uffff`);
}
