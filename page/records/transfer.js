// Moves a player's records to and from a file.

import { ask } from "../core/api.js";
import { showDialog } from "../core/dialog.js";
import { download, takeFile, textOf } from "../core/files.js";
import { showScreen } from "../core/frame.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { attempt } from "../core/problems.js";

/** @typedef {{ problem: string, signal: AbortSignal }} Transfer */

/** The app has the same limit. A larger file is not even read. */
const MAX_EXPORT_BYTES = 128 << 20;

/** @type {(signal?: AbortSignal) => Promise<string[]>} Gives what the player should be told. */
export async function exportRecords(signal) {
  const { name, text, lines } = await ask({ ask: "export" }, signal);
  download(name, text);
  return [...lines, `The file is ${name}, among your downloads.`];
}

/** @param {Transfer} state */
async function save({ signal }) {
  await report("Exported", await exportRecords(signal));
}

/** @type {(state: Transfer, file?: File) => Promise<void>} */
async function load({ signal }, file) {
  if (!file) return;
  if (file.size > MAX_EXPORT_BYTES) throw new Error("An export has at most 128 MiB, so nothing was imported.");

  const { lines } = await ask({ ask: "import", text: await textOf(file) }, signal);
  await report("Imported", lines);
  await showScreen();
}

/** @type {(title: string, lines: string[]) => Promise<string>} */
function report(title, lines) {
  return showDialog(title, () => lines.map((line) => el("p", {}, line)));
}

/** @param {Transfer} state */
export function transferButtons(state) {
  return [
    button("Export", () => attempt(state, () => save(state)), { class: "small" }),
    button("Import", () => document.getElementById("import")?.click(), { class: "small" }),
    el("input", {
      id: "import",
      type: "file",
      hidden: true,
      "aria-label": "The export to import",
      onchange: ({ target }) => attempt(state, () => load(state, takeFile(target))),
    }),
  ];
}
