// The first screen: the three games, and the matches to go on with.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Asking } from "../players/question.js" */
/** @import { GameCard, GameName, HomeScreen } from "../types" */
import { die } from "../box/dice.js";
import { addressOf, goTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { today } from "../core/device.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { el } from "../core/render.js";
import { latestInvasion, start } from "../core/start.js";
import { attempt } from "../core/problems.js";
import { playerBar } from "../players/bar.js";
import { QUESTION, askForName } from "../players/choosing.js";
import { answers, askWho } from "../players/question.js";
import { playDaily } from "../quackey/daily.js";
import { matchRow, waysIn } from "../records/list.js";
import { keepingView } from "./keeping.js";

/** @typedef {Visit & { home: HomeScreen, who: Asking, tried: GameName | null, isStarting: boolean, problem: string }} State */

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
  const home = await load(visit);
  const who = { roster: home.roster, signal: visit.signal, problem: "" };
  const state = { ...visit, home, who, tried: null, isStarting: false, problem: "" };
  return { view: () => view(state) };
}

/** @param {Visit} visit */
function load({ signal }) {
  return ask({ ask: "home", today: today() }, signal);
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
  if (game !== "invasion" && !(await knowsWho(state))) return;

  // The offers name the player, so they may just have changed.
  const offer = state.home.games.find((card) => card.game === game)?.offers.find((offer) => offer.label === label);
  if (offer?.needs_setup) goTo(`new/${game}`, offer.fields);
  else if (offer) await start(game, offer.fields, state.signal);
}

/** @param {State} state */
async function takeDaily(state) {
  if (!(await knowsWho(state))) return;

  const { played_today } = state.home.practice;
  if (played_today) goTo(`match/${played_today}`);
  else await playDaily(null, state.signal);
}

/** @param {State} state It asks who is playing if need be, and says no if the player declines. */
async function knowsWho(state) {
  // The page may have been open since yesterday, or another window may have switched player.
  await refresh(state);
  const { roster } = state.home;
  if (roster.chosen === null) {
    await (roster.must_ask ? askWho : askForName)(roster, state.signal);
    await refresh(state);
  }
  return state.home.roster.chosen !== null;
}

/** @param {State} state */
async function refresh(state) {
  state.home = await load(state);
  state.who.roster = state.home.roster;
}

/** @param {State} state */
function view(state) {
  const { roster, games, unfinished, more_unfinished } = state.home;
  const rest = addressOf("history", { player: roster.chosen ?? undefined, only: "unfinished" });
  const more = more_unfinished > 0 && el("a", { href: rest }, `${more_unfinished} more unfinished`);
  const rows = unfinished.map((match) => matchRow(match, waysIn(match)));
  const cards = games.map((card) => gameCard(state, card));
  const credits = el("a", { href: NOTICES, target: "_blank" }, "Licences and credits");
  return el(
    "div",
    { class: "stack" },
    el("h1", { class: "hero" }, "Three games of chance that know their own odds"),
    roster.must_ask && question(state),
    roster.chosen !== null && playerBar(state.who, () => refresh(state)),
    keepingView(state.hello),
    unfinished.length > 0 && [el("h2", {}, "Go on with"), el("ul", { class: "card matches" }, rows), more],
    el("div", { class: "cards" }, cards),
    !state.hello.has_server && el("small", { class: "notices-link" }, credits),
  );
}

/** @type {(state: State, card: GameCard) => Child} */
function gameCard(state, { game, title, about, offers }) {
  const ways = offers.map(({ label, detail }) => ({ label, detail, begin: () => takeOffer(state, game, label) }));
  if (game === "quackey" && !state.home.roster.must_ask) {
    ways.unshift({ label: "The daily", detail: state.home.practice.daily, begin: () => takeDaily(state) });
    ways.push({ label: "Study", detail: state.home.practice.study, begin: async () => goTo("study") });
  }
  const latest = game === "invasion" && latestInvasion();
  if (latest)
    ways.push({ label: "The latest again", detail: latest.about, begin: async () => goTo(game, latest.fields) });

  const buttons = ways.map(({ label, detail, begin }, place) => {
    const text = el("span", {}, label, el("small", {}, detail));
    return button(text, () => beginOnce(state, game, begin), { class: place === 0 ? "offer primary" : "offer" });
  });

  const art = el("div", { class: `art art-${game}`, "aria-hidden": true }, ART[game]);
  const heading = el("div", { class: "heading" }, art, el("h2", {}, title), el("p", {}, about));
  const problem = problemLine(state.tried === game && state.problem);
  return el(
    "section",
    { class: "card game", "aria-label": title },
    heading,

    buttons,
    problem,
  );
}

/** @param {State} state It stands in for the daily and study, which are never a guess's. */
function question(state) {
  const why = el("small", {}, "Say who you are, and your own daily and study will be here.");
  const choices = answers(state.who, () => refresh(state));
  return el(
    "div",
    { class: "subsection who", role: "group", "aria-label": QUESTION },
    el("h2", {}, QUESTION),
    why,
    choices,
  );
}
