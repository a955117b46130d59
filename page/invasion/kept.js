// What the browser keeps of an invasion, which has no journal: an uploaded map, and the latest one watched.

/** @import { Query } from "../core/address.js" */
/** @import { InvasionRequest } from "../types" */
import { defined } from "../core/address.js";
import { once } from "../core/api.js";
import { recall, remember } from "../core/memory.js";

/**
 * @param {Query} query
 * @returns {InvasionRequest}
 */
export function invasionOf({ upload, cut, ...fields }) {
  const map = upload === undefined ? null : recall(`map ${upload}`, "sessionStorage");
  if (upload !== undefined && map === null) {
    throw new Error("This browser no longer has that map. Set the invasion up again, and choose its file.");
  }
  return { fields: defined(fields), map, map_name: upload === undefined ? null : nameOfMap(upload), cut: cut ?? null };
}

/**
 * Keeps a map's text for this tab, and gives the `upload` by which an address names it.
 * @param {string} name
 * @param {string} text
 */
export function keepMap(name, text) {
  const upload = `${once()} ${name}`;
  remember(`map ${upload}`, text, "sessionStorage");
  return upload;
}

/** @param {string} upload */
export function nameOfMap(upload) {
  return upload.slice(upload.indexOf(" ") + 1);
}

/** @type {(fields: Query, about: string) => void} So that Home can offer it. Its fields have its seed. */
export function keepInvasion(fields, about) {
  remember("invasion", String(new URLSearchParams(defined({ ...fields, about }))));
}

/** Unless it was on a map that this tab does not have. */
export function latestInvasion() {
  const { about, ...fields } = Object.fromEntries(new URLSearchParams(recall("invasion") ?? ""));
  const hasMap = !fields.upload || recall(`map ${fields.upload}`, "sessionStorage") !== null;
  return about && hasMap ? { about, fields } : null;
}
