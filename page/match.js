// The screen of a match: its bar and its menu, around the game's own view.

/** @import { Hello, HostTools } from "./types" */
import { addressOf, currentPlace } from "./address.js";
import { ask } from "./api.js";
import { cardAddress } from "./box-card.js";
import { playersDialog } from "./box-players.js";
import { boxView } from "./box.js";
import { shareLink } from "./copy.js";
import { closeDialogs, showDialog } from "./dialog.js";
import { el, say, sentence, show } from "./dom.js";
import { invite } from "./invite.js";
import { subsection, warnings } from "./parts.js";
import { button, picker } from "./press.js";
import { quackeyView } from "./quackey.js";
import { Seat } from "./seat.js";
import { isMuted, mute, play } from "./sound.js";

/** Coming back to a match must not overtake having left it. */
let leaving = Promise.resolve(null);

/**
 * @param {string} id
 * @param {Hello} hello
 * @param {AbortSignal} signal
 */
export async function matchScreen(id, hello, signal) {
  await leaving;
  const first = await ask({ ask: "watch", id, version: null, seen: null }, signal);
  if (!first) throw new Error("The match did not answer.");

  const seat = new Seat(id, first, signal);
  const players = playersDialog(seat, hello);
  const view = first.board.game === "box" ? boxView(seat, players.open) : quackeyView(seat);
  const notices = el("div", { class: "notices", role: "status" });
  seat.onChange = (cues) => {
    cues.forEach(play);
    show(notices, seat.screen.warnings, () => seat.screen.warnings.map(dismissable));
    view.draw(cues);
    players.draw();
  };
  seat.onChange([]);
  void seat.follow();

  // Letting the match go frees it for a terminal or another tab.
  signal.addEventListener("abort", () => {
    if (first.host && currentPlace().id !== id) leaving = ask({ ask: "leave", id }).catch(() => null);
  });

  const screen = el("div", { class: "play" }, bar(seat, hello, players), notices, view.element);
  screen.addEventListener("mousedown", keepFocusOffButtons);
  return screen;
}

/**
 * A button that was clicked must not take the next Enter for itself.
 * @param {MouseEvent} event
 */
function keepFocusOffButtons(event) {
  if (!(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** @param {string} warning */
function dismissable(warning) {
  const row = el("div", { class: "row" }, ...warnings([warning]));
  row.append(button("OK", () => row.remove(), { class: "small" }));
  return row;
}

/**
 * @param {Seat} seat
 * @param {Hello} hello
 * @param {ReturnType<typeof playersDialog>} players
 */
function bar(seat, hello, players) {
  const { title, you, host } = seat.screen;
  const rules = () => showDialog("How to play", seat.screen.help.map(subsection));
  return el(
    "div",
    { class: "bar" },
    host && el("a", { class: "home", href: "#/", "aria-label": "Home" }, "‹"),
    el("div", { class: "grow" }, el("h1", {}, title), el("p", {}, you ? `You are ${you}` : seat.screen.rules)),
    host && host.people.length > 1 && button("Invite", () => invite(seat, hello), { class: "small" }),
    button("Rules", rules, { class: "small" }),
    button("⋯", () => menu(seat, hello, players), { class: "small", "aria-label": "Menu" }),
  );
}

/**
 * @param {Seat} seat
 * @param {Hello} hello
 * @param {ReturnType<typeof playersDialog>} players
 */
function menu(seat, hello, players) {
  const { host, rules, board } = seat.screen;
  const isDaily = board.game === "quackey" && board.is_daily;
  const soundLabel = () => (isMuted() ? "Turn the sound on" : "Turn the sound off");
  const sound = picker(soundLabel(), () => {
    mute(!isMuted());
    say(sound, soundLabel());
  });

  /** @type {(label: string, open: () => unknown) => HTMLElement} */
  const item = (label, open) =>
    button(label, () => {
      closeDialogs();
      open();
    });

  const items = [
    el("a", { class: "button", href: `#/review/${seat.id}` }, "Review"),
    players.isOffered() && item("Join or leave", players.open),
    host?.game === "box" && el("a", { class: "button", href: cardAddress(host.rematch) }, "Strategy card"),
    host && !isDaily && host.people.length > 0 && item("Invite a friend to a seat", () => invite(seat, hello)),
    host && !isDaily && item("Share these dice", () => share(host, hello)),
    sound,
  ];
  return showDialog("This match", [
    el("p", { class: "muted" }, sentence(host ? `${rules}. Seed ${host.challenge.seed}` : rules)),
    el("div", { class: "menu" }, ...items),
  ]);
}

/**
 * @param {HostTools} host
 * @param {Hello} hello
 */
function share({ game, challenge }, hello) {
  const about = "This opens a new match with the same rules and the same dice.";
  return shareLink(
    { title: "Share these dice", about, address: addressOf(`new/${game}`, challenge) },
    hello.has_server,
  );
}
