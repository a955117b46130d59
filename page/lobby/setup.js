// Draws the form of a game's players and rules.

/** @import { Opener } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Field } from "../types" */
/** @import { Form } from "./form.js" */
import { cardAddress } from "../box/card.js";
import { keepView } from "../core/address.js";
import { card, explanation, problemLine, showHelp } from "../core/parts.js";
import { button, onEnter, picker } from "../core/press.js";
import { el } from "../core/render.js";
import { fieldControl, seatsControl } from "./fields.js";
import { MAP_READING, begin, choose, failureOf, isFolded, newForm } from "./form.js";
import { mapControl, wordListControl } from "./upload.js";

/** @type {Opener} */
export async function openSetup(visit) {
  const form = await newForm(visit);
  return { view: () => view(form, visit.hello.has_server) };
}

/** @type {(form: Form, hasServer: boolean) => Child} */
function view(form, hasServer) {
  const { title, help, fields, named_games } = form.screen;
  const reading = fields.filter((field) => field.key in MAP_READING);
  const main = fields.filter((field) => field.is_main && field.input !== "seat" && !reading.includes(field));
  const ownMap = form.game === "invasion" && [mapControl(form), controls(form, reading)];

  const helpButton = button("How to play", () => showHelp("How to play", help));
  return el(
    "div",
    { class: "stack narrow setup", onkeydown: onEnter(() => begin(form)) },
    el("div", { class: "row" }, el("h1", { class: "grow" }, title), helpButton),
    fields.some((field) => field.input === "seat") && card("Players", seatsControl(form), sharing(form, hasServer)),
    named_games.length > 0 && card("Game", el("div", { class: "named-games" }, namedGames(form))),
    card("Rules", el("div", { class: "fields" }, controls(form, main), ownMap)),
    moreRules(form),
    form.game === "box" &&
      el("a", { href: cardAddress(form.values) }, "A strategy card for these rules, to read or print"),
    startBar(form),
  );
}

/** @type {(form: Form, hasServer: boolean) => Child} */
function sharing({ seats }, hasServer) {
  const how = hasServer
    ? "Pass this device round, or start the match and invite the others to their own phones from its menu."
    : "Everybody plays on this device, which you pass round.";
  return seats.filter((seat) => !seat.bot).length > 1 && el("small", {}, how);
}

/** @type {(form: Form, fields: Field[]) => Child} */
function controls(form, fields) {
  return fields.map((field) => (field.input === "upload" ? wordListControl(form, field) : fieldControl(form, field)));
}

/** @param {Form} form */
function namedGames(form) {
  return form.screen.named_games.map(({ label, about, fields, is_chosen }) => {
    const text = el("span", {}, label, el("small", {}, about));
    return picker(text, () => choose(form, fields), { class: "offer", "aria-pressed": is_chosen });
  });
}

/** @param {Form} form */
function moreRules(form) {
  return el(
    "details",
    { class: "card", open: form.isUnfolded, ontoggle: ({ target }) => (form.isUnfolded = target.open) },
    el("summary", { onclick: () => keepView({ isUnfolded: !form.isUnfolded }) }, "More rules"),
    el("div", { class: "fields" }, controls(form, form.screen.fields.filter(isFolded))),
  );
}

/** @param {Form} form */
function startBar(form) {
  const failure = failureOf(form);
  const summary = el("p", { class: "muted" }, !failure && form.screen.summary);
  const words = el("div", { class: "grow" }, summary, problemLine(failure && explanation(failure)));
  const go = button("Start", () => begin(form), { class: "primary" });
  return el("div", { class: "start" }, words, go);
}
