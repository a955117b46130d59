// The first screen: the three games, and the matches to go on with.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Asking } from "../players/question.js" */
/** @import { GameCard, GameName, HomeScreen } from "../types" */
import { askForChallenge } from "../challenge/welcome.js";
import { addressOf, goTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { today } from "../core/device.js";
import { gameArt, icon } from "../core/icons.js";
import { problemLine } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el } from "../core/render.js";
import { start } from "../core/start.js";
import { latestInvasion } from "../invasion/kept.js";
import { attempt } from "../core/problems.js";
import { playerBar } from "../players/bar.js";
import { QUESTION } from "../players/choosing.js";
import { answers, askWho } from "../players/question.js";
import { playDaily } from "../quackey/daily.js";
import { matchRow, waysIn } from "../records/list.js";
import { keepingView } from "./keeping.js";

/** @typedef {Visit & { home: HomeScreen, who: Asking, tried: string | null, isStarting: boolean, problem: string }} State */

/** @typedef {{ label: Child, detail: string, begin: () => unknown }} Way */

/** `scripts/site` makes this file. */
const NOTICES = new URL("../notices.txt", import.meta.url).href;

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

/** @type {(state: State, place: string, begin: () => unknown) => Promise<void>} */
async function beginOnce(state, place, begin) {
  if (state.isStarting) return;
  state.isStarting = true;
  state.tried = place;
  await attempt(state, begin);
  state.isStarting = false;
}

/** @type {(state: State, game: GameName, label: string) => Promise<void>} */
async function takeOffer(state, game, label) {
  if (game !== "invasion" && !(await knowsWho(state))) return;

  // The offers name the player, so they may just have changed.
  const card = state.home.games.find((card) => card.game === game);
  const offer = card && [...card.offers, ...card.more_offers].find((offer) => offer.label === label);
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
    await askWho(roster, state.signal);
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
  const { roster, games } = state.home;
  const cards = games.map((card) => gameCard(state, card));
  const credits = el("a", { href: NOTICES, target: "_blank" }, "Licences and credits");
  return el(
    "div",
    { class: "stack lobby" },
    el("h1", { class: "hero" }, "Three games of chance that know their own odds"),
    roster.must_ask ? question(state) : [playerBar(state.who, () => refresh(state)), dailyCard(state)],
    el("div", { class: "games" }, cards),
    keepingView(state.hello),
    unfinishedList(state.home),
    moreWays(state),
    !state.hello.has_server && el("small", { class: "notices-link" }, credits),
  );
}

/** @type {(state: State, place: string, way: Way, look?: string) => Child} */
function wayButton(state, place, { label, detail, begin }, look = "") {
  const text = el("span", {}, label, el("small", {}, detail));
  return button(text, () => beginOnce(state, place, begin), { class: `offer ${look}` });
}

/** @type {(state: State, game: GameName, offers: GameCard["offers"]) => Way[]} */
function waysOf(state, game, offers) {
  return offers.map(({ label, detail }) => ({ label, detail, begin: () => takeOffer(state, game, label) }));
}

/** @param {State} state */
function dailyCard(state) {
  const label = [icon("flame"), "The daily"];
  const way = { label, detail: state.home.practice.daily, begin: () => takeDaily(state) };
  return [wayButton(state, "daily", way, "primary daily"), problemLine(state.tried === "daily" && state.problem)];
}

/** @type {(state: State, card: GameCard) => Child} */
function gameCard(state, { game, title, about, offers }) {
  const unfinished = state.home.unfinished.find((match) => match.title === title);
  const resume = unfinished && linkButton("Go on", `#/match/${unfinished.id}`, { class: "button small primary" });
  const buttons = waysOf(state, game, offers).map((way) => wayButton(state, game, way));
  return el(
    "section",
    { class: `game game-${game}`, "aria-label": title },
    el("div", { class: "heading" }, gameArt(game), el("div", {}, el("h2", {}, title), el("p", {}, about)), resume),
    el("div", { class: "offers" }, buttons),
    problemLine(state.tried === game && state.problem),
  );
}

/** @param {HomeScreen} home */
function unfinishedList({ roster, unfinished, more_unfinished }) {
  const rest = addressOf("history", { player: roster.chosen ?? undefined, only: "unfinished" });
  const more = more_unfinished > 0 && el("a", { href: rest }, `${more_unfinished} more unfinished`);
  const rows = unfinished.map((match) => matchRow(match, waysIn(match)));
  return rows.length > 0 && [el("h2", {}, "Go on with"), el("ul", { class: "card matches" }, rows), more];
}

/** @param {State} state */
function moreWays(state) {
  const groups = state.home.games.map(({ game, title, more_offers }) => {
    const ways = [...waysOf(state, game, more_offers), ...ownWays(state, game)];
    const buttons = ways.map((way) => wayButton(state, "more", way));
    const look = { class: "subsection", role: "group", "aria-label": `More of ${title}` };
    return ways.length > 0 && el("div", look, el("h3", {}, title), buttons);
  });
  const problem = problemLine(state.tried === "more" && state.problem);
  const challenge = wayButton(state, "more", {
    label: "Play a challenge",
    detail: "Paste a link or a code from a friend",
    begin: () => askForChallenge(state.signal),
  });
  return [el("h2", {}, "More ways to play"), challenge, el("div", { class: "cards" }, groups), problem];
}

/** @type {(state: State, game: GameName) => Way[]} Those that start no match. */
function ownWays({ home }, game) {
  if (game === "quackey" && !home.roster.must_ask) {
    return [{ label: "Study", detail: home.practice.study, begin: () => goTo("study") }];
  }
  const latest = game === "invasion" && latestInvasion();
  return latest ? [{ label: "The latest again", detail: latest.about, begin: () => goTo(game, latest.fields) }] : [];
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
