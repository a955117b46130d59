// The rules beside the map.

/** @import { Child } from "../core/render.js" */
/** @import { Field } from "../types" */
/** @import { Viewer } from "./state.js" */
import { askForText } from "../core/dialog.js";
import { folded } from "../core/fold.js";
import { card, problemLine } from "../core/parts.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { capitalised } from "../core/text.js";
import { changeRule } from "./experiment.js";

const OTHER = "other";
const FIRST_TO_TRY = ["aliens", "lives", "teams", "advanced-tech"];

/** @param {Viewer} viewer */
export function rulesCard(viewer) {
  const { rules } = viewer.story;
  const first = FIRST_TO_TRY.flatMap((key) => rules.filter((rule) => rule.key === key));
  const rest = rules.filter((rule) => !first.includes(rule));

  /** @param {Field[]} some */
  const controls = (some) => el("div", { class: "rule-list" }, ...some.map((rule) => labelled(viewer, rule)));
  const more = folded("More rules", "rules", () => controls(rest));
  return card("Rules", controls(first), problemLine(viewer.ruleChange.problem), more);
}

/** @type {(viewer: Viewer, rule: Field) => Child} */
function labelled(viewer, rule) {
  const label = el("label", { for: `rule-${rule.key}` }, rule.label);
  return el("div", { key: rule.key, class: `rule-${rule.input}`, title: rule.help }, label, control(viewer, rule));
}

/** @type {(viewer: Viewer, rule: Field) => Child} */
function control(viewer, rule) {
  const { key, input, choices } = rule;
  const id = `rule-${key}`;
  const isChanging = viewer.wanted[key] !== viewer.fields[key];
  const value = (isChanging ? viewer.wanted[key] : null) ?? rule.value;
  /** @param {string} choice */
  const set = (choice) =>
    attempt(viewer.ruleChange, () => (choice === OTHER ? askForOther(viewer, rule) : changeRule(viewer, key, choice)));

  if (input === "switch") {
    const look = { id, type: "checkbox", role: "switch", checked: value === "on" };
    return el("input", { ...look, onchange: ({ target }) => set(target.checked ? "on" : "off") });
  }

  const usual = choices.find((choice) => choice.value === value.toLowerCase());
  const all = [...choices];
  if (!usual) all.push({ value, label: value });
  if (input === "text") all.push({ value: OTHER, label: "Other…" });
  const options = all.map((choice) =>
    el("option", { key: choice.value, value: choice.value }, capitalised(choice.label)),
  );
  return el("select", { id, value: usual?.value ?? value, onchange: ({ target }) => set(target.value) }, options);
}

/** @type {(viewer: Viewer, rule: Field) => Promise<boolean>} */
function askForOther(viewer, { key, label, help }) {
  const wording = { note: help, verb: "Play it", attributes: { inputmode: "numeric", autocomplete: "off" } };
  return askForText(label, wording, (text) => changeRule(viewer, key, text));
}
