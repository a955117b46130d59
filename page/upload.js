// A form's controls for a file from the player's own device.

/** @import { Query } from "./address.js" */
/** @import { Failure, Field } from "./types" */
import { Refusal, ask } from "./api.js";
import { el, fill, messageOf, show } from "./dom.js";
import { button } from "./press.js";
import { keepMap, nameOfMap } from "./start.js";

/**
 * @typedef {object} Form
 * @property {(changes: Query) => unknown} change
 * @property {(failure: Failure) => void} refuse
 */

/**
 * @typedef {object} Upload
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {number} mostMiB
 * @property {(name: string, text: string) => string | Promise<string>} keep Gives the field's value.
 * @property {(value: string) => string} nameOf
 */

/** @param {Form} form */
export function mapControl(form) {
  return uploadControl(form, {
    key: "upload",
    label: "A map of your own",
    help: "A city a line (Boston east=Berlin), an edge list or GraphML. After you change the file, choose it again.",
    mostMiB: 1,
    keep: keepMap,
    nameOf: nameOfMap,
  });
}

/**
 * @param {Form} form
 * @param {Field} field
 */
export function wordListControl(form, { key, label, help }) {
  return uploadControl(form, {
    key,
    label,
    help,
    mostMiB: 64,
    keep: (file_name, text) => ask({ ask: "keep-list", file_name, text }),
    nameOf: (value) => value.slice(value.indexOf("/") + 1),
  });
}

/**
 * @param {Form} form
 * @param {Upload} upload
 */
function uploadControl({ change, refuse }, { key, label, help, mostMiB, keep, nameOf }) {
  const input = el("input", { type: "file", id: key, "aria-describedby": `${key}-help` });
  const chosen = el("div", { class: "row" });
  const status = el("div", { class: "stack", role: "status" });

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    // The same file can then be chosen again, once it has been mended.
    input.value = "";

    drawNotes([`Reading ${file.name}…`]);
    try {
      if (file.size > mostMiB << 20)
        throw new Error(`${file.name} is too large: a file here has at most ${mostMiB} MiB`);
      change({ [key]: await keep(file.name, await textOf(file)) });
    } catch (error) {
      const failure = error instanceof Refusal ? error.failure : { reason: "unreadable", message: messageOf(error) };
      refuse({ ...failure, field: key });
    }
  });

  /** @param {string[]} notes */
  function drawNotes(notes) {
    show(status, notes, () => notes.map((note) => el("p", {}, note)));
  }

  const parts = [el("label", { for: key }, label), input, chosen, status, el("small", { id: `${key}-help` }, help)];
  return {
    element: el("div", { class: "field" }, ...parts),
    /**
     * @param {Query} values
     * @param {string[]} [notes]
     */
    draw(values, notes = []) {
      drawNotes(notes);
      const value = values[key];
      if (!value) return fill(chosen);
      const remove = button("Remove", () => change({ [key]: undefined }));
      fill(chosen, el("strong", { class: "grow" }, nameOf(value)), remove);
    },
  };
}

/**
 * Unlike File.text, this reads UTF-16 too.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(new Error(`${file.name} cannot be read.`)));
    reader.readAsText(file);
  });
}
