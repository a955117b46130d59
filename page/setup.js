// The form that offers every rule of a game. The server says what the fields are, and checks them.

/** @import { Field } from "./types" */
import { post, request } from "./api.js";
import { card, el, say, sentence } from "./dom.js";
import { prepare } from "./invasion.js";

/** @type {Record<string, string>} */
const TITLES = { box: "Shut the Box", quackey: "Quackey", invasion: "Invasion" };

/**
 * Starts a game and goes to its page, or throws the reason why it cannot start.
 * @param {string} game
 * @param {Record<string, string>} fields
 * @param {File} [map]
 */
export async function begin(game, fields, map) {
  if (game === "invasion") {
    location.hash = `#/invasion?${await prepare(new URLSearchParams(fields), map)}`;
    return;
  }
  /** @type {{ id: string }} */
  const { id } = await post("matches", { game, fields });
  location.hash = `#/match/${id}`;
}

/**
 * @param {Field} field
 * @param {boolean} explained
 */
function control({ name, label, help, value, choices, free }, explained) {
  const options = choices.filter(Boolean).map((choice) => el("option", {}, choice));
  const attributes = { name, id: name, ...(explained && { "aria-describedby": `${name}-help` }) };
  const input = free
    ? el("input", { ...attributes, list: `${name}-choices`, autocomplete: "off" })
    : el("select", attributes, ...options);
  input.value = name === "dice-colour" ? (localStorage.getItem(name) ?? value) : value;
  return el(
    "div",
    {},
    el("label", { for: name }, label),
    input,
    free && el("datalist", { id: `${name}-choices` }, ...options),
    explained && el("small", { id: `${name}-help` }, help),
  );
}

/** @param {string} game */
export async function setup(game) {
  /** @type {Record<string, Field[] | undefined>} */
  const { [game]: fields } = await request("forms");
  if (!fields) throw new Error("there is no such game");

  const seats = fields.filter((field) => field.name.startsWith("seat"));
  const rules = fields.filter((field) => !seats.includes(field)).map((field) => control(field, true));
  const upload = el("input", { type: "file", id: "upload" });
  const uploading = el(
    "div",
    {},
    el("label", { for: "upload" }, "A map of your own"),
    upload,
    el("small", {}, "One city a line, as in: Boston east=Berlin"),
  );
  const problem = el("p", { class: "bad", role: "alert" });
  const form = el(
    "form",
    { class: "stack" },
    el("h1", {}, `Set up ${TITLES[game]}`),
    seats.length > 0 &&
      card(
        "Players",
        el(
          "p",
          { class: "muted" },
          "Type a name, or bot:novice, bot:casual, bot:expert or bot:perfect. Leave spare seats empty.",
        ),
        el("div", { class: "fields" }, ...seats.map((field) => control(field, false))),
      ),
    card("Rules", el("div", { class: "fields wide" }, game === "invasion" && uploading, ...rules)),
    el("div", { class: "row" }, el("button", { class: "primary" }, "Start"), problem),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (values["dice-colour"]) localStorage.setItem("dice-colour", values["dice-colour"]);
    begin(game, values, upload.files?.[0]).catch((error) => say(problem, sentence(error)));
  });
  return form;
}
