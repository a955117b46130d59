// Builds elements. Strings become text nodes, so a player's text can never become markup.

/** @typedef {Node | string | number | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const kept = children.filter((child) => child !== null && child !== false);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Leaves the same text alone, so that a screen reader does not hear it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [className]
 */
export function button(label, action, className = "") {
  const element = el("button", { type: "button", class: className }, label);
  element.addEventListener("click", () => {
    // A button that is marked and not truly disabled keeps the keyboard's place.
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
  return element;
}

/**
 * A text box with its button.
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} submit
 */
export function entry(label, verb, submit) {
  const input = el("input", {
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: "200",
  });
  const form = el("form", { class: "entry" }, input, el("button", { class: "primary" }, verb));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    submit(text);
  });
  return { form, input };
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return el("section", { class: "card" }, el("h2", {}, title), ...children);
}

/**
 * The first cell of each row is its heading.
 * @param {string[]} headings
 * @param {{ cells: Child[], active?: boolean }[]} rows
 */
export function table(headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map(({ cells: [first = "", ...rest], active }) =>
    el(
      "tr",
      { class: active ? "active" : "" },
      el("th", { scope: "row" }, first),
      ...rest.map((cell) => el("td", {}, cell)),
    ),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/**
 * Shows a dialog, and gives the label of the button that closed it.
 * @param {string} title
 * @param {Child[]} children
 * @param {string[]} [answers]
 * @returns {Promise<string>}
 */
export function ask(title, children, answers = ["Close"]) {
  const dialog = el("dialog", { "aria-label": title });
  const buttons = answers.map((answer, place) =>
    button(answer, () => dialog.close(answer), place === 0 ? "primary" : ""),
  );
  fill(
    dialog,
    el("div", { class: "stack" }, el("h2", {}, title), ...children, el("div", { class: "row" }, ...buttons)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
