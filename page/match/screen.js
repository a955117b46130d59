// The screen of a match: its bar and its menu, around the game's own view.

/** @import { Screen, Visit } from "../core/frame.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Cue, HostTools, TableGame } from "../types" */
import { sendChallenge } from "../challenge/sending.js";
import { addressOf, currentPlace } from "../core/address.js";
import { ask } from "../core/api.js";
import { shareLink } from "../core/copy.js";
import { confetti } from "../core/confetti.js";
import { showDialog } from "../core/dialog.js";
import { icon } from "../core/icons.js";
import { showHelp, warnings } from "../core/parts.js";
import { button, linkButton } from "../core/press.js";
import { el, redraw } from "../core/render.js";
import { play, soundButton } from "../core/sound.js";
import { sentence } from "../core/text.js";
import { endMatch, menuItem } from "./controls.js";
import { invite } from "./invite.js";
import { Seat } from "./seat.js";

/**
 * What a game gives its match. `keepUp` brings the game's own state into step, after any change to the seat.
 * @typedef {Screen & { keepUp: (cues: Cue[]) => void, menuItems?: () => Child }} Game
 */

/** Coming back to a match must not overtake having left it. */
let leaving = Promise.resolve(null);
/** @type {string | null} The match that this page has open as its host, also while it shows the review. */
let hosted = null;

// Letting the match go frees it for a terminal or another tab.
addEventListener("hashchange", () => {
  if (hosted === null || currentPlace().id === hosted) return;
  leaving = ask({ ask: "leave", id: hosted }).catch(() => null);
  hosted = null;
});

/** @type {(visit: Visit, games: Record<TableGame, (seat: Seat) => Game>) => Promise<Screen>} */
export async function openMatch(visit, games) {
  const { id, signal } = visit;
  await leaving;
  const first = await ask({ ask: "watch", id, version: null, seen: null }, signal);
  if (!first) throw new Error("The match did not answer.");

  const seat = new Seat(visit, first);
  const game = games[first.board.game](seat);
  seat.onChange = (cues) => {
    if (cues.includes("win") || cues.includes("match-won")) seat.showers += 1;
    // A good word's sound depends on the word, so its game makes that.
    const loudest = cues.at(-1);
    if (loudest && loudest !== "good") play(loudest);
    game.keepUp(cues);
    redraw();
  };
  game.keepUp([]);
  void seat.follow();

  if (first.host) hosted = id;
  return { view: () => view(seat, game), onKey: game.onKey };
}

/** @type {(seat: Seat, game: Game) => Child} */
function view(seat, game) {
  const unread = seat.screen.warnings.filter((warning) => !seat.dismissed.includes(warning));
  const rows = unread.map((warning) => {
    const dismiss = button("OK", () => seat.dismissed.push(warning), { class: "small" });
    return el("div", { key: warning, class: "row" }, warnings([warning]), dismiss);
  });

  const notices = el("div", { class: "notices", role: "status" }, rows);
  return el(
    "div",
    { class: "play", onmousedown: keepFocusOffButtons },
    bar(seat, game),
    notices,
    game.view(),
    confetti(seat.showers),
  );
}

/** @param {MouseEvent} event A button that was clicked must not take the next Enter for itself. */
function keepFocusOffButtons(event) {
  if (!(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** @type {(seat: Seat, game: Game) => Child} */
function bar(seat, game) {
  const { title, rules, help, you, host } = seat.screen;
  const showMenu = () => showDialog("This match", () => menu(seat, game));
  return el(
    "div",
    { class: "bar" },
    host && el("a", { class: "home", href: "#/", "aria-label": "Home" }, icon("back")),
    el("div", { class: "grow" }, el("h1", {}, title), el("p", {}, you ? `You are ${you}` : rules)),
    host && host.people.length > 1 && seat.hello.has_server && button("Invite", () => invite(seat), { class: "small" }),
    button("Rules", () => showHelp("How to play", help), { class: "small" }),
    button(icon("menu"), showMenu, { class: "small", "aria-label": "Menu" }),
  );
}

/** @type {(seat: Seat, game: Game) => Child} */
function menu(seat, game) {
  const { host, rules, board, farewell } = seat.screen;
  const isDaily = board.game === "quackey" && board.is_daily;
  const items = [
    linkButton("Review", `#/review/${seat.id}`, { class: "button" }),
    game.menuItems?.(),
    host && !isDaily && host.people.length > 0 && menuItem("Invitations", () => invite(seat)),
    host?.can_challenge && menuItem("Challenge a friend", () => sendChallenge(seat)),
    host?.can_share_dice && menuItem("Share these dice", () => shareDice(host, seat.hello.has_server)),
    host?.to_end && menuItem("End the match…", () => endMatch(seat)),
    soundButton(),
  ];

  const about = sentence(host ? `${rules}. Seed ${host.seed}` : rules);
  return [el("p", { class: "muted" }, about), farewell && el("p", {}, farewell), el("div", { class: "menu" }, items)];
}

/** @type {(host: HostTools, hasServer: boolean) => unknown} */
function shareDice({ game, same_dice }, hasServer) {
  const about = "This opens a new match with the same rules and the same dice.";
  return shareLink({ title: "Share these dice", about, address: addressOf(`new/${game}`, same_dice) }, hasServer);
}
