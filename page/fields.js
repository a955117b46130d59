// The controls of a set-up form. Each reports its value as the text that the app reads.

/** @import { Choice, Field } from "./types" */
import { capitalised, el, fill } from "./dom.js";
import { button, picker } from "./press.js";

const OTHER = "other";
const PERSON = "person";
const TYPING = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/**
 * @param {Field} field
 * @param {(value: string) => void} onChange
 */
export function fieldControl(field, onChange) {
  const attributes = { id: field.key, "aria-describedby": `${field.key}-help` };
  const controls = {
    switch: switchControl,
    choice: choiceControl,
    text: field.choices.length > 2 ? suggestedControl : textControl,
    seat: textControl,
    file: textControl,
    upload: textControl,
  };
  return el(
    "div",
    { class: `field field-${field.input}` },
    el("label", { for: field.key }, field.label),
    ...controls[field.input](field, attributes, onChange),
    el("small", { id: `${field.key}-help` }, field.help),
  );
}

/** @typedef {(field: Field, attributes: Record<string, string>, onChange: (value: string) => void) => HTMLElement[]} Control */

/** @type {Control} */
const switchControl = (field, attributes, onChange) => {
  const input = el("input", { ...attributes, type: "checkbox", role: "switch" });
  input.checked = field.value === "on";
  input.addEventListener("change", () => onChange(input.checked ? "on" : "off"));
  return [input];
};

/** @type {Control} */
const choiceControl = (field, attributes, onChange) => {
  const select = menu(attributes, field.choices, field.value.toLowerCase());
  select.addEventListener("change", () => onChange(select.value));
  return [select];
};

/** @type {Control} */
const textControl = (field, attributes, onChange) => {
  const input = el("input", { ...attributes, ...TYPING, value: field.value });
  input.addEventListener("input", () => onChange(input.value));
  return [input];
};

/**
 * The usual values at a tap, and any other by typing.
 * @type {Control}
 */
const suggestedControl = (field, attributes, onChange) => {
  const isUsual = field.choices.some((choice) => choice.value === field.value);
  const choices = [...field.choices, { value: OTHER, label: "Other…" }];
  const select = menu(attributes, choices, isUsual ? field.value : OTHER);
  const input = el("input", { ...TYPING, "aria-label": `Other ${field.label.toLowerCase()}`, inputmode: "decimal" });
  input.value = isUsual ? "" : field.value;
  input.hidden = isUsual;

  input.addEventListener("input", () => onChange(input.value));
  select.addEventListener("change", () => {
    input.hidden = select.value !== OTHER;
    if (input.hidden) onChange(select.value);
    else input.focus();
  });
  return [select, input];
};

/**
 * The players, as a list to add to and take from.
 * @param {Field[]} fields One for each seat that there can be.
 * @param {(values: Record<string, string>) => void} onChange
 */
export function seatsControl(fields, onChange) {
  const bots = fields[0].choices.filter((choice) => choice.value.startsWith("bot:"));
  const names = fields.map((field) => field.value).filter(Boolean);
  const element = el("div", { class: "seats" });

  /** @param {number} seat */
  const unnamed = (seat) => `Player ${seat + 1}`;
  /** @param {number} seat */
  const valueOf = (seat) => (seat < names.length ? names[seat].trim() || unnamed(seat) : "");
  const report = () => onChange(Object.fromEntries(fields.map((field, seat) => [field.key, valueOf(seat)])));

  /** @param {() => unknown} change */
  function rearrange(change) {
    change();
    draw();
    report();
  }

  /** @param {number} seat */
  function row(seat) {
    const { key, label } = fields[seat];
    const isBot = bots.some((bot) => bot.value === names[seat]);
    const kinds = [{ value: PERSON, label: "Person" }, ...bots];
    const kind = menu({ "aria-label": `${label} is a` }, kinds, isBot ? names[seat] : PERSON);
    const name = el("input", { id: key, "aria-label": label, placeholder: unnamed(seat), autocomplete: "off" });
    name.value = isBot || names[seat] === unnamed(seat) ? "" : names[seat];
    name.hidden = isBot;

    name.addEventListener("input", () => {
      names[seat] = name.value;
      report();
    });
    kind.addEventListener("change", () => {
      name.hidden = kind.value !== PERSON;
      names[seat] = name.hidden ? kind.value : name.value;
      report();
    });

    const remove = button("✕", () => rearrange(() => names.splice(seat, 1)), { "aria-label": `Remove ${label}` });
    return el("div", { class: "seat" }, name, kind, names.length > 1 && remove);
  }

  function addPlayer() {
    rearrange(() => names.push(""));
    [...element.querySelectorAll("input")].at(-1)?.focus();
  }

  function draw() {
    fill(
      element,
      ...names.map((_, seat) => row(seat)),
      names.length < fields.length && picker("Add a player", addPlayer),
    );
  }

  draw();
  return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {Choice[]} choices
 * @param {string} value
 */
function menu(attributes, choices, value) {
  const options = choices.map((choice) => el("option", { value: choice.value }, capitalised(choice.label || "usual")));
  const select = el("select", attributes, ...options);
  select.value = value;
  return select;
}
