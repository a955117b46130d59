// What a friend's link opens: who challenges, the score to beat, and the way in.

/** @import { Opener, Visit } from "../core/frame.js" */
/** @import { Asking } from "../players/question.js" */
/** @import { Welcome } from "../types" */
import { goTo } from "../core/address.js";
import { ask } from "../core/api.js";
import { today } from "../core/device.js";
import { askForText } from "../core/dialog.js";
import { showScreen } from "../core/frame.js";
import { gameArt } from "../core/icons.js";
import { problemLine } from "../core/parts.js";
import { button } from "../core/press.js";
import { attempt } from "../core/problems.js";
import { el } from "../core/render.js";
import { QUESTION } from "../players/choosing.js";
import { answers, askWho } from "../players/question.js";

/** @typedef {Visit & { welcome: Welcome, who: Asking, problem: string }} State */

/** @type {Opener} */
export async function openChallenge(visit) {
  const { id: link, signal } = visit;
  const welcome = await ask({ ask: "welcome", link: readable(link), today: today() }, signal);
  const who = { roster: await ask({ ask: "players" }, signal), signal, problem: "" };
  const state = { ...visit, welcome, who, problem: "" };
  return { view: () => view(state) };
}

/** @param {AbortSignal} signal For a code, and for a link that an installed copy cannot be opened with. */
export async function askForChallenge(signal) {
  const wording = {
    note: "Paste the link or the code that your friend sent.",
    verb: "Open",
    attributes: { autocapitalize: "none", autocomplete: "off", spellcheck: false },
  };
  let code = "";
  const isGiven = await askForText("Play a challenge", wording, async (link) => {
    ({ code } = await ask({ ask: "welcome", link, today: today() }, signal));
  });
  if (isGiven) goTo(`challenge/${code}`);
}

/** @param {string} part A browser writes a quotation mark that is stuck to the link as %22. */
function readable(part) {
  return [...new URLSearchParams(part).keys()].join("&");
}

/** @param {State} state */
async function accept({ welcome, who, signal }) {
  if (who.roster.chosen === null) {
    await askWho(who.roster, signal);
    who.roster = await ask({ ask: "players" }, signal);
    if (who.roster.chosen === null) return;
  }
  const { id, is_played } = await ask({ ask: "accept", link: welcome.code, today: today() }, signal);
  goTo(`${is_played ? "versus" : "match"}/${id}`);
}

/** @param {State} state */
function view(state) {
  const { game, title, score, sentences, button: label } = state.welcome;
  const [first, ...rest] = sentences;
  const banner = el(
    "section",
    { class: `game game-${game} gauntlet` },
    el("div", { class: "heading" }, gameArt(game), el("h1", {}, title), el("strong", { "aria-hidden": true }, score)),
    el("p", {}, first),
  );

  const hasPlayers = state.who.roster.chosen !== null;
  return el(
    "div",
    { class: "stack narrow" },
    banner,
    label && button(label, () => attempt(state, () => accept(state)), { class: "primary" }),
    problemLine(state.problem),
    rest.map((sentence) => el("p", { class: "muted" }, sentence)),
    hasPlayers &&
      el(
        "div",
        { class: "subsection", role: "group", "aria-label": QUESTION },
        el("h2", {}, QUESTION),
        answers(state.who, showScreen),
      ),
  );
}
