// The controls of a set-up form. Each reports its value as the text that the app reads.

/** @import { Attributes, Child } from "../core/render.js" */
/** @import { Choice, Field } from "../types" */
/** @import { Form } from "./form.js" */
import { button, picker } from "../core/press.js";
import { el, focusOn } from "../core/render.js";
import { capitalised } from "../core/text.js";
import { MAP_READING, change, choose, failureOf, unnamed } from "./form.js";

const OTHER = "other";
const PERSON = "person";
const TYPING = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @type {(form: Form, key: string) => Attributes} What ties a control to its label, its help and its fault. */
export function identity(form, key) {
  return { id: key, "aria-describedby": `${key}-help`, "aria-invalid": key === failureOf(form)?.field };
}

/** @type {(field: { key: string, label: string, help: string }, look: Attributes, control: Child) => Child} */
export function labelled({ key, label, help }, look, control) {
  return el(
    "div",
    { key, ...look },
    el("label", { for: key }, label),
    control,
    el("small", { id: `${key}-help` }, help),
  );
}

/** @type {(form: Form, field: Field) => Child} */
export function fieldControl(form, field) {
  const isForOtherMap = form.values.upload === undefined ? field.key in MAP_READING : field.key === "map";
  return labelled(
    field,
    { class: `field field-${field.input}`, hidden: !field.applies || isForOtherMap },
    control(form, field),
  );
}

/** @type {(form: Form, field: Field) => Child} */
function control(form, field) {
  const { key, input, choices } = field;
  const value = form.shown[key] ?? field.value;
  const attributes = identity(form, key);
  /** @param {string} value */
  const set = (value) => change(form, { [key]: value });

  if (input === "switch") {
    const look = { ...attributes, type: "checkbox", role: "switch", checked: value === "on" };
    return el("input", { ...look, onchange: ({ target }) => set(target.checked ? "on" : "off") });
  }
  if (input === "choice") return menu(attributes, choices, value.toLowerCase(), set);
  if (input === "text" && choices.length > 2) return suggestions(form, field, value);
  return el("input", { ...attributes, ...TYPING, value, oninput: ({ target }) => set(target.value) });
}

/** @type {(form: Form, field: Field, value: string) => Child} The usual values at a tap, and any other by typing. */
function suggestions(form, { key, label, choices }, value) {
  const isOther = form.others.has(key) || !choices.some((choice) => choice.value === value);

  /** @param {string} choice */
  const pick = (choice) => {
    if (choice !== OTHER) return choose(form, { [key]: choice });
    form.others.add(key);
    focusOn(`#${key} + input`);
  };
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    form.others.add(key);
    return change(form, { [key]: target.value });
  };

  /** @param {{ target: HTMLInputElement }} event The value holds until it is typed over, so it stays in view. */
  const onfocus = ({ target }) => target.select();
  const box = { ...TYPING, "aria-label": `Other ${label.toLowerCase()}`, inputmode: "decimal" };

  return [
    menu(identity(form, key), [...choices, { value: OTHER, label: "Other…" }], isOther ? OTHER : value, pick),
    isOther && el("input", { ...box, value, oninput, onfocus }),
  ];
}

/** @type {(attributes: Attributes, choices: Choice[], value: string, pick: (value: string) => unknown) => Child} */
function menu(attributes, choices, value, pick) {
  const options = choices.map((choice) => el("option", { value: choice.value }, capitalised(choice.label || "usual")));
  return el("select", { ...attributes, value, onchange: ({ target }) => pick(target.value) }, options);
}

/** @param {Form} form There is one for each seat that there can be. */
function seatFields(form) {
  return form.screen.fields.filter((field) => field.input === "seat");
}

/** @type {(form: Form, rearrange: () => unknown) => Promise<void>} */
function changeSeats(form, rearrange) {
  rearrange();
  const names = form.seats.map(({ name, bot }, place) => bot || name.trim() || unnamed(place));
  return change(form, Object.fromEntries(seatFields(form).map(({ key }, place) => [key, names[place] ?? ""])));
}

/** @param {Form} form The players, as a list to add to and take from. */
export function seatsControl(form) {
  const fields = seatFields(form);
  const next = fields.at(form.seats.length);
  const addPlayer = () => {
    focusOn(`#${next?.key}`);
    return changeSeats(form, () => form.seats.push({ name: "", bot: "" }));
  };

  const rows = form.seats.map((_, place) => seatRow(form, fields[place], place));
  return el("div", { class: "seats" }, rows, next && picker("Add a player", addPlayer));
}

/** @type {(form: Form, field: Field, place: number) => Child} */
function seatRow(form, { key, label }, place) {
  const seat = form.seats[place];
  const name = el("input", {
    id: key,
    "aria-label": label,
    "aria-invalid": key === failureOf(form)?.field,
    placeholder: unnamed(place),
    autocomplete: "off",
    hidden: seat.bot !== "",
    value: seat.name,
    oninput: ({ target }) => changeSeats(form, () => (seat.name = target.value)),
  });

  const bots = seatFields(form)[0].choices.filter((choice) => choice.value.startsWith("bot:"));
  const kinds = [{ value: PERSON, label: "Person" }, ...bots];
  const kind = menu({ "aria-label": `${label} is a` }, kinds, seat.bot || PERSON, (value) =>
    changeSeats(form, () => (seat.bot = value === PERSON ? "" : value)),
  );

  const remove = () => changeSeats(form, () => form.seats.splice(place, 1));
  const mayRemove = form.seats.length > 1;
  return el(
    "div",
    { class: "seat" },
    name,
    kind,
    mayRemove && button("✕", remove, { "aria-label": `Remove ${label}` }),
  );
}
