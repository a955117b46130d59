// The first screen: the three games, and the matches to go on with.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { GameCard, GameName, HomeScreen } from "../types" */
import { die } from "../box/dice.js";
import { goTo } from "../core/address.js";
import { Refusal, ask } from "../core/api.js";
import { today } from "../core/device.js";
import { askForText } from "../core/dialog.js";
import { recall, remember } from "../core/memory.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { start } from "../core/start.js";
import { attempt } from "../core/problems.js";
import { playDaily } from "../quackey/daily.js";
import { matchList } from "../records/history.js";

/** @typedef {Visit & { home: HomeScreen, tried: GameName | null, isStarting: boolean, problem: string }} State */

/** `scripts/site` makes this file. */
const NOTICES = new URL("../notices.txt", import.meta.url).href;

/** @type {Record<GameName, Child>} */
const ART = {
  box: [die(5), die(4)],
  quackey: [..."word"].map((letter) => el("span", { class: "letter" }, letter)),
  invasion: [el("i", { class: "alien" }), el("b"), el("i"), el("b"), el("i", { class: "alien" })],
};

/** @type {Opener} */
export async function openHome(visit) {
  const state = { ...visit, home: await load(visit), tried: null, isStarting: false, problem: "" };
  return { view: () => view(state) };
}

/** @param {Visit} visit */
function load({ signal }) {
  return ask({ ask: "home", name: recall("name"), today: today() }, signal);
}

/** @type {(state: State, game: GameName, begin: () => unknown) => Promise<void>} */
async function beginOnce(state, game, begin) {
  if (state.isStarting) return;
  state.isStarting = true;
  state.tried = game;
  await attempt(state, begin);
  state.isStarting = false;
}

/** @type {(state: State, game: GameName, label: string) => Promise<void>} */
async function takeOffer(state, game, label) {
  if (game !== "invasion" && (await playerName(state)) === null) return;

  // The offers name the player, so they may just have changed.
  const offer = state.home.games.find((card) => card.game === game)?.offers.find((offer) => offer.label === label);
  if (offer?.needs_setup) goTo(`new/${game}`, offer.fields);
  else if (offer) await start(game, offer.fields, state.signal);
}

/** @param {State} state */
async function takeDaily(state) {
  // The page may have been open since yesterday.
  state.home = await load(state);
  const name = await playerName(state);
  if (name === null) return;

  const { played_today } = state.home.practice;
  if (played_today) goTo(`match/${played_today}`);
  else await playDaily(name, null, state.signal);
}

/** @param {State} state It asks for the name if need be, and gives none if the player declines. */
async function playerName(state) {
  if (state.home.name === null && (await askName(state.signal))) state.home = await load(state);
  return state.home.name;
}

/** @param {AbortSignal} signal */
function askName(signal) {
  const wording = {
    note: "Your scores are kept under it. It is asked only once, and may be left empty.",
    verb: "Play",
    attributes: { autocomplete: "given-name", placeholder: "Player 1" },
  };
  return askForText("What is your name?", wording, async (typed) => {
    const name = typed || "Player 1";
    const { problem } = await ask({ ask: "setup", game: "box", fields: { "seat-1": name } }, signal);
    if (problem) throw new Refusal(problem);
    remember("name", name);
  });
}

/** @param {State} state */
function view(state) {
  const { games, unfinished, more_unfinished } = state.home;
  const more =
    more_unfinished > 0 && el("a", { href: "#/history?only=unfinished" }, `${more_unfinished} more unfinished`);
  const cards = games.map((card) => gameCard(state, card));
  const credits = el("a", { href: NOTICES, target: "_blank" }, "Licences and credits");
  return el(
    "div",
    { class: "stack" },
    el("h1", { class: "hero" }, "Three games of chance that know their own odds"),
    unfinished.length > 0 && [el("h2", {}, "Go on with"), matchList(unfinished), more],
    el("div", { class: "cards" }, cards),
    !state.hello.has_server && el("small", { class: "notices-link" }, credits),
  );
}

/** @type {(state: State, card: GameCard) => Child} */
function gameCard(state, { game, title, about, offers }) {
  const ways = offers.map(({ label, detail }) => ({ label, detail, begin: () => takeOffer(state, game, label) }));
  if (game === "quackey") {
    ways.unshift({ label: "The daily", detail: state.home.practice.daily, begin: () => takeDaily(state) });
    ways.push({ label: "Study", detail: state.home.practice.study, begin: async () => goTo("study") });
  }

  const buttons = ways.map(({ label, detail, begin }, place) => {
    const text = el("span", {}, label, el("small", {}, detail));
    return button(text, () => beginOnce(state, game, begin), { class: place === 0 ? "offer primary" : "offer" });
  });

  const art = el("div", { class: `art art-${game}`, "aria-hidden": true }, ART[game]);
  const heading = el("div", { class: "heading" }, art, el("h2", {}, title), el("p", {}, about));
  const problem = problemLine(state.tried === game && state.problem);
  return el("section", { class: "card game", "aria-label": title }, heading, buttons, problem);
}
