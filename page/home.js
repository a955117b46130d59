// The first screen: the three games, and the matches to go on with.

/** @import { GameCard, GameName, Hello } from "./types" */
import { goTo } from "./address.js";
import { Refusal, ask } from "./api.js";
import { playDaily, today } from "./daily.js";
import { askForText } from "./dialog.js";
import { die } from "./dice.js";
import { el, messageOf, say } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button } from "./press.js";
import { matchList } from "./records.js";
import { start } from "./start.js";

/**
 * @param {Hello} hello
 * @param {AbortSignal} signal
 */
export async function homeScreen(hello, signal) {
  const load = () => ask({ ask: "home", name: recall("name"), today: today() }, signal);
  let home = await load();
  let isStarting = false;

  /** Says whether the player has a name, after asking for one if need be. */
  async function isNamed() {
    if (home.name === null && (await askName(signal))) home = await load();
    return home.name !== null;
  }

  /**
   * @param {GameName} game
   * @param {string} label
   */
  async function take(game, label) {
    if (game !== "invasion" && !(await isNamed())) return;
    const offer = home.games.find((card) => card.game === game)?.offers.find((offer) => offer.label === label);
    if (offer?.needs_setup) goTo(`new/${game}`, offer.fields);
    else if (offer) await start(game, offer.fields, signal);
  }

  async function takeDaily() {
    // The page may have been open since yesterday.
    home = await load();
    if (!(await isNamed()) || home.name === null) return;
    if (home.routine.played_today) goTo(`match/${home.routine.played_today}`);
    else await playDaily(home.name, null, signal);
  }

  /** @param {GameCard} card */
  function gameCard({ game, title, about, offers }) {
    const problem = el("p", { class: "bad", role: "alert" });
    const ways = offers.map(({ label, detail }) => ({ label, detail, begin: () => take(game, label) }));
    if (game === "quackey") {
      ways.unshift({ label: "The daily", detail: home.routine.daily, begin: takeDaily });
      ways.push({ label: "Study", detail: home.routine.study, begin: async () => goTo("study") });
    }

    const buttons = ways.map(({ label, detail, begin }, place) => {
      const press = async () => {
        if (isStarting) return;
        isStarting = true;
        say(problem, "");
        await begin().catch((error) => say(problem, messageOf(error)));
        isStarting = false;
      };
      const text = el("span", {}, label, el("small", {}, detail));
      return button(text, press, { class: place === 0 ? "offer primary" : "offer" });
    });

    const heading = el("div", { class: "heading" }, art(game), el("h2", {}, title), el("p", {}, about));
    return el("section", { class: "card game", "aria-label": title }, heading, ...buttons, problem);
  }

  const more = el("a", { href: "#/history?only=unfinished" }, `${home.more_unfinished} more unfinished`);
  const goOn = [el("h2", {}, "Go on with"), matchList(home.unfinished), home.more_unfinished > 0 && more];
  return el(
    "div",
    { class: "stack" },
    el("h1", { class: "hero" }, "Three games of chance that know their own odds"),
    ...(home.unfinished.length > 0 ? goOn : []),
    el("div", { class: "cards" }, ...home.games.map(gameCard)),
    !hello.has_server && noticesLink(),
  );
}

/** `scripts/site` puts the file beside this one. */
function noticesLink() {
  const href = new URL("notices.txt", import.meta.url).href;
  return el("small", { class: "notices-link" }, el("a", { href, target: "_blank" }, "Licences and credits"));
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

/** @param {GameName} game */
function art(game) {
  const pieces = {
    box: () => [die(5), die(4)],
    quackey: () => [..."word"].map((letter) => el("span", { class: "letter" }, letter)),
    invasion: () => [el("i", { class: "alien" }), el("b"), el("i"), el("b"), el("i", { class: "alien" })],
  };
  return el("div", { class: `art art-${game}`, "aria-hidden": "true" }, ...pieces[game]());
}
