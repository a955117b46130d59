// What Home says on the site about keeping a player's records, and the site itself, on this device.

/** @import { Hello } from "../types" */
/** @import { Child } from "../core/render.js" */
import { showDialog } from "../core/dialog.js";
import { recall, remember } from "../core/memory.js";
import { problemLine } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { act, el } from "../core/render.js";
import { exportRecords } from "../records/transfer.js";

/** @typedef {"has-records" | "not-persistent" | "persistent" | "offline-ready"} Fact */
/** @typedef {{ exported: string[], problem: string }} Backup */

const QUIET_MS = 30 * 24 * 60 * 60 * 1000;

/** @type {Set<Fact>} What the site's carrier has found out. */
const facts = new Set();
/** @type {(Event & { prompt?: () => Promise<unknown> }) | null} Chromium's offer to install, which serves once. */
let installer = null;

addEventListener("keeping", (event) => act(() => facts.add(/** @type {CustomEvent} */ (event).detail)));
addEventListener("beforeinstallprompt", (event) => act(() => (installer = event)));

/** @type {(hello: Hello) => Child} */
export function keepingView({ has_server }) {
  if (has_server) return null;
  const offline = facts.has("offline-ready") && el("small", { class: "offline-note" }, "Ready to play offline.");
  return [advice(), offline];
}

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

/** @returns {Child} */
function advice() {
  if (isInstalled() && !facts.has("has-records")) {
    const text = "Have you played in the browser? Export your records there, and import the file here.";
    return note("bring records", text, linkButton("Import in History", "#/history"));
  }
  if (!facts.has("not-persistent") || facts.has("persistent")) return null;

  const text = isInstalled()
    ? "This device may clear your records when it is short of room."
    : "This browser may clear your records. Safari does so after seven days without a visit.";
  return note("keep records", text, button("Keep them safe", showSteps, { class: "small" }));
}

/** @type {(topic: string, text: string, remedy: Child) => Child} Later puts it off for a month. */
function note(topic, text, remedy) {
  const key = `${topic} put off`;
  if (Date.now() - Number(recall(key)) < QUIET_MS) return null;

  const later = button("Later", () => remember(key, String(Date.now())), { class: "small" });
  const attributes = { class: "warning row", "aria-label": "Keeping your records" };
  return el("section", attributes, el("p", { class: "grow" }, text), remedy, later);
}

function showSteps() {
  /** @type {Backup} */
  const backup = { exported: [], problem: "" };
  return showDialog("Keep your records safe", () =>
    isInstalled() ? exportStep(backup) : el("ol", { class: "steps" }, steps(backup)),
  );
}

/** @param {Backup} backup */
function steps(backup) {
  const bringAlong =
    "Open Oddsbox from its new icon. On an iPhone or iPad it starts empty, so press Import in History, " +
    "and choose your file.";
  return [exportStep(backup), installStep(), el("p", {}, bringAlong)].map((step) => el("li", {}, step));
}

/** @param {Backup} backup */
function exportStep(backup) {
  const save = async () => (backup.exported = await exportRecords());
  return [
    el("p", {}, "Save your records as a file."),
    button("Export", () => attempt(backup, save)),
    el("p", { class: "muted", role: "status" }, backup.exported.join(" ")),
    problemLine(backup.problem),
  ];
}

function installStep() {
  if (installer) return [el("p", {}, "Install Oddsbox."), button("Install", install)];
  const byHand =
    "Install Oddsbox. In Safari, press Share, and then Add to Home Screen or Add to Dock. " +
    "In another browser, look in its menu for Install or Add to Home Screen.";
  return el("p", {}, byHand);
}

function install() {
  const offer = installer;
  installer = null;
  return offer?.prompt?.();
}
