// A set-up form's state, and what changes it. The app says what the fields are, which apply, and what is wrong.

/** @import { Query, Refused } from "../core/address.js" */
/** @import { Visit } from "../core/frame.js" */
/** @import { Failure, Field, GameName, SetupScreen } from "../types" */
import { currentView, defined, keepPlace, keepView } from "../core/address.js";
import { Refusal, ask } from "../core/api.js";
import { recall, remember } from "../core/memory.js";
import { messageOf } from "../core/problems.js";
import { focusOn, redraw } from "../core/render.js";
import { start } from "../core/start.js";

/**
 * @typedef {object} Form
 * @property {GameName} game
 * @property {AbortSignal} signal
 * @property {Query} values What has been chosen, as the address keeps it.
 * @property {Query} shown What each control shows, which is the usual value until one is chosen.
 * @property {Set<string>} others The fields whose menu is at "Other…".
 * @property {{ name: string, bot: string }[]} seats A seat is a bot's, or has a name.
 * @property {SetupScreen} screen
 * @property {Failure | null} refusal Why Start was refused, until something is changed.
 * @property {Refused} refused Each stands in the way of Start, until it is removed or replaced.
 * @property {string | null} reading The name of the file that is being read.
 * @property {boolean} isUnfolded
 * @property {boolean} isStarting
 */

/** @type {(visit: Visit) => Promise<Form>} */
export async function newForm({ id: game, query, signal }) {
  if (game !== "box" && game !== "quackey" && game !== "invasion") throw new Error("There is no such game.");

  const values = await withRemembered(game, query, signal);
  const screen = await describe(game, values, signal);
  const rules = screen.fields.filter((field) => field.input !== "seat");
  return {
    game,
    signal,
    values,
    shown: Object.fromEntries(rules.map(({ key, value }) => [key, value])),
    others: new Set(),
    seats: seatsOf(screen),
    screen,
    refusal: null,
    refused: currentView().refused ?? {},
    reading: null,
    isUnfolded: currentView().isUnfolded ?? rules.some((field) => !field.is_main && field.is_changed),
    isStarting: false,
  };
}

/** @param {SetupScreen} screen */
function seatsOf({ fields }) {
  const taken = fields.filter((field) => field.input === "seat" && field.value !== "");
  return taken.map(({ value, choices }, place) => {
    const isBot = value.startsWith("bot:") && choices.some((choice) => choice.value === value);
    return { name: isBot || value === unnamed(place) ? "" : value, bot: isBot ? value : "" };
  });
}

/** @param {number} place */
export function unnamed(place) {
  return `Player ${place + 1}`;
}

/** @type {(game: GameName, values: Query, signal: AbortSignal) => Promise<SetupScreen>} */
function describe(game, { upload, ...fields }, signal) {
  // Under a map of one's own, as under a built-in one, nothing is generated.
  if (upload !== undefined) fields.map = "big";
  return ask({ ask: "setup", game, fields: defined(fields) }, signal);
}

/** @type {(form: Form, changes: Query) => Promise<void>} */
export async function change(form, changes) {
  const values = { ...form.values, ...changes };
  form.values = values;
  form.refusal = null;
  Object.assign(form.shown, changes);
  keepPlace(`new/${form.game}`, values);

  const screen = await describe(form.game, values, form.signal).catch(() => form.screen);
  if (form.values !== values) return;
  form.screen = screen;
  redraw();
}

/** @type {(form: Form, fields: Query) => Promise<void>} Unlike typing, this takes a menu off "Other…". */
export function choose(form, fields) {
  for (const key of Object.keys(fields)) form.others.delete(key);
  return change(form, fields);
}

/** @type {(form: Form, failure: Failure) => void} */
function refuse(form, failure) {
  form.refusal = failure;
  if (form.screen.fields.some((field) => field.key === failure.field && isFolded(field))) form.isUnfolded = true;
  if (failure.field) focusOn(`#${failure.field}`);
}

/** The questions about a map of one's own, each with the answer that leaves it to the file. */
export const MAP_READING = { "map-format": "auto", "two-way": "auto", columns: "", heading: "auto" };

/** @param {Field} field Whether it is among "More rules". */
export function isFolded({ key, input, is_main }) {
  return !is_main && input !== "seat" && !(key in MAP_READING);
}

/** @param {Form} form */
export function failureOf(form) {
  return refusedFile(form) ?? form.refusal ?? form.screen.problem;
}

/** @type {(form: Form) => Failure | undefined} */
function refusedFile({ refused }) {
  return Object.entries(refused).map(([field, { message }]) => ({ reason: "refused-file", message, field }))[0];
}

/** @type {(form: Form, key: string, file?: Refused[string]) => void} With no file, the field's refusal is lifted. */
export function setRefused(form, key, file) {
  delete form.refused[key];
  if (file) form.refused[key] = file;
  keepView({ refused: form.refused });
}

/** @param {unknown} error */
export function asFailure(error) {
  return error instanceof Refusal ? error.failure : { reason: "page", message: messageOf(error) };
}

/** @param {Form} form */
export async function begin(form) {
  const refused = refusedFile(form);
  if (refused) return refuse(form, refused);
  if (form.isStarting || form.reading) return;
  form.isStarting = true;
  try {
    await start(form.game, form.values, form.signal);
    if (form.values["dice-colour"]) remember("dice-colour", form.values["dice-colour"]);
  } catch (error) {
    refuse(form, asFailure(error));
    form.isStarting = false;
  }
}

/** @type {(game: GameName, query: Query, signal: AbortSignal) => Promise<Query>} */
async function withRemembered(game, query, signal) {
  if (game === "invasion") return query;
  const values = { ...query };
  // A friend's link names nobody, so whoever is playing has the first seat.
  if ((values["seat-1"] ?? unnamed(0)) === unnamed(0)) {
    const roster = await ask({ ask: "players" }, signal).catch(() => null);
    const isSeated = Object.entries(values).some(([key, name]) => key.startsWith("seat-") && name === roster?.chosen);
    values["seat-1"] = (!isSeated && roster?.chosen) || unnamed(0);
  }
  if (game === "box") values["dice-colour"] ??= recall("dice-colour") ?? undefined;
  return values;
}
