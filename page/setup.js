// The form of a game's rules. The app says what the fields are, which apply, and what is wrong.

/** @import { Query } from "./address.js" */
/** @import { Failure, Field, GameName } from "./types" */
import { currentView, defined, keepPlace, keepView } from "./address.js";
import { Refusal, ask } from "./api.js";
import { cardAddress } from "./box-card.js";
import { showDialog } from "./dialog.js";
import { el, messageOf, say, show } from "./dom.js";
import { fieldControl, seatsControl } from "./fields.js";
import { recall, remember } from "./memory.js";
import { card, explanation, subsection } from "./parts.js";
import { button, picker } from "./press.js";
import { nameOfMap, start } from "./start.js";
import { mapControl, wordListControl } from "./upload.js";

/** The questions about a map of one's own, each with the answer that leaves it to the file. */
const MAP_READING = { "map-format": "auto", "two-way": "auto", columns: "", heading: "auto" };

/**
 * @param {string} name
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function setupScreen(name, query, signal) {
  const game = /** @type {GameName} */ (name);
  if (!["box", "quackey", "invasion"].includes(game)) throw new Error("There is no such game.");

  const state = {
    values: withRemembered(game, query),
    /** @type {Failure | null} Why Start was refused, until something is changed. */
    refusal: null,
    isStarting: false,
  };
  const describe = () => ask({ ask: "setup", game, fields: formFields(state.values) }, signal);
  let screen = await describe();

  const seats = screen.fields.filter((field) => field.input === "seat");
  const rules = screen.fields.filter((field) => field.input !== "seat");
  const listField = rules.find((field) => field.input === "upload");
  const list = listField && wordListControl({ change, refuse }, listField);
  /** @param {Field} field */
  const controlOf = (field) =>
    list && field === listField ? list.element : fieldControl(field, (value) => change({ [field.key]: value }));
  const controls = new Map(rules.map((field) => [field.key, controlOf(field)]));
  const namedGames = screen.named_games.map((offer) =>
    picker(el("span", {}, offer.label, el("small", {}, offer.about)), () => choose(offer), { class: "offer" }),
  );
  const toCard = el("a", {}, "A strategy card for these rules, to read or print");
  /** @param {boolean} isMain */
  const group = (isMain) => controlsOf(({ key, is_main }) => is_main === isMain && !(key in MAP_READING));
  /** @param {(field: Field) => boolean} isWanted */
  const controlsOf = (isWanted) => rules.filter(isWanted).map((field) => controls.get(field.key));

  const upload = game === "invasion" ? mapControl({ change: changeMap, refuse }) : null;
  const ownMap = [upload?.element, ...controlsOf(({ key }) => key in MAP_READING)];
  const fold = el("summary", {}, "More rules");
  const more = el("details", { class: "card" }, fold, el("div", { class: "fields" }, ...group(false)));
  more.open = currentView().isUnfolded ?? rules.some((field) => !field.is_main && field.is_changed);
  fold.addEventListener("click", () => keepView({ isUnfolded: !more.open }));
  const summary = el("p", { class: "muted" });
  const problem = el("p", { class: "bad", role: "alert" });
  const go = button("Start", begin, { class: "primary" });

  /** @param {Query} changes */
  async function change(changes) {
    const values = { ...state.values, ...changes };
    state.values = values;
    state.refusal = null;
    keepPlace(`new/${game}`, values);

    const described = await describe().catch(() => null);
    if (!described || state.values !== values) return;
    screen = described;
    draw();
  }

  /**
   * The answers about one file would mislead about the next, unless it is the same one mended.
   * @param {Query} changes
   */
  function changeMap(changes) {
    const [before, after] = [state.values.upload, changes.upload].map((value) => value && nameOfMap(value));
    return before && before !== after ? choose({ fields: { ...MAP_READING, ...changes } }) : change(changes);
  }

  /** @param {{ fields: Query }} offer */
  function choose({ fields }) {
    for (const field of rules.filter(({ key }) => key in fields)) {
      const control = controlOf({ ...field, value: fields[field.key] ?? "" });
      controls.get(field.key)?.replaceWith(control);
      controls.set(field.key, control);
    }
    return change(fields);
  }

  /** @param {Failure} failure */
  function refuse(failure) {
    state.refusal = failure;
    draw();
    const culprit = failure.field ? document.getElementById(failure.field) : null;
    if (more.contains(culprit)) more.open = true;
    culprit?.focus();
  }

  async function begin() {
    if (state.isStarting) return;
    state.isStarting = true;
    try {
      await start(game, state.values, signal);
      rememberChoices(state.values);
    } catch (error) {
      refuse(error instanceof Refusal ? error.failure : { reason: "page", message: messageOf(error) });
      state.isStarting = false;
    }
  }

  function draw() {
    const failure = state.refusal ?? screen.problem;
    const hasOwnMap = state.values.upload !== undefined;
    for (const { key, applies } of screen.fields) {
      const isForOtherMap = hasOwnMap ? key === "map" : key in MAP_READING;
      controls.get(key)?.toggleAttribute("hidden", !applies || isForOtherMap);
      form.querySelector(`#${key}`)?.setAttribute("aria-invalid", String(key === failure?.field));
    }
    screen.named_games.forEach(({ is_chosen }, place) =>
      namedGames[place].setAttribute("aria-pressed", String(is_chosen)),
    );
    toCard.href = cardAddress(state.values);
    upload?.draw(state.values);
    list?.draw(state.values, screen.list_notes);
    say(summary, failure ? "" : (screen.summary ?? ""));
    show(problem, failure, () => (failure ? explanation(failure) : []));
  }

  const help = button("How to play", () => showDialog("How to play", screen.help.map(subsection)));
  const form = el(
    "div",
    { class: "stack narrow setup" },
    el("div", { class: "row" }, el("h1", { class: "grow" }, screen.title), help),
    seats.length > 0 && card("Players", seatsControl(seats, change)),
    namedGames.length > 0 && card("Game", el("div", { class: "named-games" }, ...namedGames)),
    card("Rules", el("div", { class: "fields" }, ...group(true), ...ownMap)),
    more,
    game === "box" && toCard,
    el("div", { class: "start" }, el("div", { class: "grow" }, summary, problem), go),
  );
  form.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && go.click(),
  );
  draw();
  return form;
}

/**
 * A friend's link names nobody, so the first seat goes to this browser's player.
 * @param {GameName} game
 * @param {Query} query
 * @returns {Query}
 */
function withRemembered(game, query) {
  if (game === "invasion") return query;
  const values = { ...query };
  if ((values["seat-1"] ?? "Player 1") === "Player 1") values["seat-1"] = recall("name") ?? "Player 1";
  if (game === "box") values["dice-colour"] ??= recall("dice-colour") ?? undefined;
  return values;
}

/** @param {Query} values */
function rememberChoices(values) {
  if (values["dice-colour"]) remember("dice-colour", values["dice-colour"]);
  const first = values["seat-1"];
  const hasName = (recall("name") ?? "Player 1") !== "Player 1";
  if (first && !first.startsWith("bot:") && !hasName) remember("name", first);
}

/**
 * Under a map of one's own, as under a built-in one, nothing is generated.
 * @param {Query} values
 */
function formFields({ upload, ...fields }) {
  return defined(upload === undefined ? fields : { ...fields, map: "big" });
}
