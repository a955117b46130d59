// Moves a player's records to and from a file.

import { ask } from "./api.js";
import { showDialog } from "./dialog.js";
import { el, messageOf, say } from "./dom.js";
import { card } from "./parts.js";
import { button } from "./press.js";
import { textOf } from "./upload.js";

/** The app has the same limit. A larger file is not even read. */
const MAX_EXPORT_BYTES = 128 << 20;
const DOWNLOAD_BEGINS_MS = 60_000;

/** @param {AbortSignal} signal */
export function transferCard(signal) {
  const problem = el("p", { class: "bad", role: "alert" });
  const chooser = el("input", { type: "file", hidden: "", "aria-label": "The export to import" });

  /** @param {() => Promise<unknown>} work */
  function attempt(work) {
    say(problem, "");
    work().catch((error) => say(problem, messageOf(error)));
  }

  async function save() {
    const { name, text, lines } = await ask({ ask: "export" }, signal);
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_BEGINS_MS);
    await report("Exported", [...lines, `The file is ${name}, among your downloads.`]);
  }

  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    chooser.value = "";
    if (file.size > MAX_EXPORT_BYTES) throw new Error("An export has at most 128 MiB, so nothing was imported.");

    const { lines } = await ask({ ask: "import", text: await textOf(file) }, signal);
    await report("Imported", lines);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  chooser.addEventListener("change", () => attempt(load));
  const why = "One file holds all of your matches. Keep it as a backup, or take it to another browser or the program.";
  const buttons = [button("Export", () => attempt(save)), button("Import", () => chooser.click())];
  return card("Your records", el("p", {}, why), el("div", { class: "row" }, ...buttons, chooser), problem);
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
function report(title, lines) {
  return showDialog(
    title,
    lines.map((line) => el("p", {}, line)),
  );
}
