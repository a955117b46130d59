// A form's controls for a file from the player's own device.

/** @import { Child } from "../core/render.js" */
/** @import { Field } from "../types" */
/** @import { Form } from "./form.js" */
import { ask } from "../core/api.js";
import { takeFile, textOf } from "../core/files.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { keepMap, nameOfMap } from "../invasion/kept.js";
import { identity, labelled } from "./fields.js";
import { MAP_READING, asFailure, change, choose, setRefused } from "./form.js";

/**
 * @typedef {object} Upload
 * @property {{ key: string, label: string, help: string, applies?: boolean }} field
 * @property {number} mostMiB
 * @property {(name: string, text: string) => string | Promise<string>} keep Gives the field's value.
 * @property {(value: string) => string} nameOf
 * @property {(value: string | undefined) => Promise<void>} use
 */

/** @param {Form} form */
export function mapControl(form) {
  const help =
    "A city a line (Boston east=Berlin), an edge list or GraphML. After you change the file, choose it again.";
  return uploadControl(form, {
    field: { key: "upload", label: "A map of your own", help },
    mostMiB: 1,
    keep: keepMap,
    nameOf: nameOfMap,
    use: (upload) => changeMap(form, upload),
  });
}

/** @type {(form: Form, upload: string | undefined) => Promise<void>} */
function changeMap(form, upload) {
  // The answers about one file would mislead about the next, unless it is the same one mended.
  const [before, after] = [form.values.upload, upload].map((value) => value && nameOfMap(value));
  return choose(form, before && before !== after ? { ...MAP_READING, upload } : { upload });
}

/** @type {(form: Form, field: Field) => Child} */
export function wordListControl(form, field) {
  return uploadControl(form, {
    field,
    mostMiB: 64,
    keep: (file_name, text) => ask({ ask: "keep-list", file_name, text }),
    nameOf: (value) => value.slice(value.indexOf("/") + 1),
    use: (value) => change(form, { [field.key]: value }),
  });
}

/** @type {(form: Form, upload: Upload, file?: File) => Promise<void>} */
async function read(form, { field, mostMiB, keep, use }, file) {
  if (!file) return;

  form.reading = file.name;
  try {
    if (file.size > mostMiB << 20) throw new Error(`${file.name} is too large: a file here has at most ${mostMiB} MiB`);
    await use(await keep(file.name, await textOf(file)));
    setRefused(form, field.key);
  } catch (error) {
    setRefused(form, field.key, { name: file.name, message: asFailure(error).message });
  }
  form.reading = null;
}

/** @type {(form: Form, upload: Upload) => Child} */
function uploadControl(form, upload) {
  const { field, nameOf, use } = upload;
  const value = form.values[field.key];
  const name = form.refused[field.key]?.name ?? (value && nameOf(value));
  const remove = () => {
    setRefused(form, field.key);
    return use(undefined);
  };
  const chosen = name && [el("strong", { class: "grow" }, name), button("Remove", remove)];
  const notes = form.reading ? [`Reading ${form.reading}…`] : form.screen.list_notes;
  const lines = notes.map((note) => el("p", {}, note));

  const chooser = { ...identity(form, field.key), type: "file" };
  return labelled(field, { class: "field", hidden: field.applies === false }, [
    el("input", { ...chooser, onchange: ({ target }) => read(form, upload, takeFile(target)) }),
    el("div", { class: "row" }, chosen),
    el("div", { class: "stack", role: "status" }, lines),
  ]);
}
