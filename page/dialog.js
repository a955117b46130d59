// Questions over the page. None outlives the screen that asked it.

/** @import { Child } from "./dom.js" */
import { el, fill, messageOf, say } from "./dom.js";
import { button } from "./press.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Gives the label of the button that closed it, or "" if none did.
 * @param {string} title
 * @param {Child[]} children
 * @param {string[]} [answers] The first is the harmless one, and has the focus.
 * @returns {Promise<string>}
 */
export function showDialog(title, children, answers = ["Close"]) {
  const dialog = el("dialog", { "aria-label": title });
  const buttons = answers.map((answer, place) =>
    button(answer, () => dialog.close(answer), place === 0 ? { autofocus: "" } : { class: "primary" }),
  );
  return open(dialog, title, children, buttons);
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {string} [no]
 */
export async function confirm(question, consequence, yes, no = "Not now") {
  return (await showDialog(question, [el("p", {}, consequence)], [no, yes])) === yes;
}

/**
 * Asks for a line of text, until `accept` takes it without throwing. Says whether it did.
 * @param {string} question
 * @param {{ note: string, verb: string, attributes: Record<string, string> }} wording
 * @param {(text: string) => Promise<unknown>} accept
 */
export async function askForText(question, { note, verb, attributes }, accept) {
  const dialog = el("dialog", { "aria-label": question });
  const input = el("input", { "aria-label": question, autofocus: "", enterkeyhint: "done", ...attributes });
  const problem = el("p", { class: "bad", role: "alert" });
  const submit = async () => {
    try {
      await accept(input.value.trim());
      dialog.close(verb);
    } catch (error) {
      say(problem, messageOf(error));
    }
  };

  const go = button(verb, submit, { class: "primary" });
  input.addEventListener("input", () => say(problem, ""));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    go.click();
  });

  const body = [input, el("p", { class: "muted" }, note), problem];
  const closed = open(dialog, question, body, [button("Cancel", () => dialog.close()), go]);
  input.select();
  return (await closed) === verb;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {Child[]} children
 * @param {HTMLElement[]} buttons
 * @returns {Promise<string>}
 */
function open(dialog, title, children, buttons) {
  const body = el("div", { class: "stack body", tabindex: "0", role: "group", "aria-label": title }, ...children);
  fill(dialog, el("h2", {}, title), body, el("div", { class: "answers" }, ...buttons));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
