// Questions over the page. None outlives the screen that asked it.

/** @import { Confirmation } from "../types" */
/** @import { Attributes, Child } from "./render.js" */
import { addDialogStep, follow, isOnDialogStep, isRemovingDialogStep, removeDialogStep } from "./address.js";
import { button, onEnter } from "./press.js";
import { el, redraw } from "./render.js";
import { attempt } from "./problems.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child} body
 * @property {(close: (answer: string) => void) => Child} buttons
 * @property {string | null} answer Once it has one, it closes.
 * @property {(answer: string) => void} resolve
 */

/** @type {Map<number, Dialog>} By key, with the one in front last. */
const dialogs = new Map();
let opened = 0;

addEventListener("popstate", () => {
  const front = [...dialogs.values()].findLast(({ answer }) => answer === null);
  // Forward leads to the step of a dialog that has gone.
  if (!front) return void removeDialogStep();
  if (isOnDialogStep() || isRemovingDialogStep()) return;
  front.answer = "";
  redraw();
});

export function hasDialog() {
  return [...dialogs.values()].some(({ answer }) => answer === null);
}

export function closeDialogs(answer = "") {
  for (const dialog of dialogs.values()) dialog.answer ??= answer;
  redraw();
}

/**
 * Gives the label of the button that closed it, or "" if none did.
 * @param {string} title
 * @param {() => Child} body
 * @param {string[]} [answers] The first is the harmless one, and has the focus.
 */
export function showDialog(title, body, answers = ["Close"]) {
  return openDialog(title, body, (close) =>
    answers.map((answer, place) =>
      button(answer, () => close(answer), place === 0 ? { autofocus: true } : { class: "primary" }),
    ),
  );
}

/** @type {(asked: Confirmation, no?: string) => Promise<boolean>} */
export async function confirm({ question, consequence, yes }, no = "Not now") {
  return (await showDialog(question, () => el("p", { class: "lines" }, consequence), [no, yes])) === yes;
}

/**
 * Asks for a line of text, until `accept` neither throws nor gives false. Says whether it took one.
 * @param {string} question
 * @param {{ note: string, verb: string, text?: string, attributes: Attributes }} wording
 * @param {(text: string) => Promise<unknown>} accept
 */
export async function askForText(question, { note, verb, text = "", attributes }, accept) {
  const state = { text, problem: "" };
  const submit = () =>
    attempt(state, async () => {
      if ((await accept(state.text.trim())) !== false) closeDialogs(verb);
    });

  const body = () => [
    el("input", {
      ...attributes,
      "aria-label": question,
      autofocus: true,
      enterkeyhint: "done",
      value: state.text,
      oninput: ({ target }) => Object.assign(state, { text: target.value, problem: "" }),
      onkeydown: onEnter(submit),
      whenAdded: (input) => input.select(),
    }),
    el("p", { class: "muted" }, note),
    el("p", { class: "bad", role: "alert" }, state.problem),
  ];
  const answer = await openDialog(question, body, (close) => [
    button("Cancel", () => close("")),
    button(verb, submit, { class: "primary" }),
  ]);
  return answer === verb;
}

/** @type {(title: string, body: Dialog["body"], buttons: Dialog["buttons"]) => Promise<string>} */
export function openDialog(title, body, buttons) {
  opened += 1;
  void addDialogStep();
  redraw();
  return new Promise((resolve) => dialogs.set(opened, { title, body, buttons, answer: null, resolve }));
}

export function dialogsView() {
  return [...dialogs].map(([key, dialog]) => dialogView(key, dialog));
}

/** @param {MouseEvent} click */
function followLink(click) {
  const address = click.target instanceof Element && click.target.closest("a[href^='#']")?.getAttribute("href");
  if (!address) return;
  click.preventDefault();
  follow(address);
}

/** @type {(key: number, dialog: Dialog) => Child} */
function dialogView(key, dialog) {
  const { title, body, buttons } = dialog;
  /** @type {Attributes} The browser closes it before it goes, and so gives the focus back. Escape does that too. */
  const life = {
    whenAdded: (element) => element.showModal(),
    whenDrawn: (element) => dialog.answer !== null && element.close(),
    onclick: followLink,
    onclose: async () => {
      dialogs.delete(key);
      await (hasDialog() ? addDialogStep() : removeDialogStep());
      dialog.resolve(dialog.answer ?? "");
    },
  };

  const answers = buttons((answer) => (dialog.answer = answer));
  return el(
    "dialog",
    { key, "aria-label": title, ...life },
    el("h2", {}, title),
    el("div", { class: "stack body", tabindex: 0, role: "group", "aria-label": title }, body()),
    el("div", { class: "answers" }, answers),
  );
}
