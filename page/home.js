// The first page: the three games, and the matches to go on with.

/** @import { Field, Listing } from "./types" */
import { request } from "./api.js";
import { die } from "./box.js";
import { ask, button, el, sentence } from "./dom.js";
import { matchList } from "./records.js";
import { begin } from "./setup.js";

export async function home() {
  /** @type {[Record<string, Field[]>, Listing]} */
  const [forms, { matches }] = await Promise.all([request("forms"), request("matches")]);

  /**
   * @param {string} game
   * @param {string} title
   * @param {string} about
   * @param {HTMLElement} art
   */
  function offer(game, title, about, art) {
    const fields = Object.fromEntries(forms[game].map((field) => [field.name, field.value]));
    const players = forms[game]
      .filter((field) => field.name.startsWith("seat") && field.value)
      .map((field) => field.value);
    const play = button(
      game === "invasion" ? "Watch" : "Play",
      () => begin(game, fields).catch((error) => ask("That did not work", [sentence(error)])),
      "primary",
    );
    play.setAttribute("aria-label", `${play.textContent} ${title}`);
    art.setAttribute("aria-hidden", "true");
    return el(
      "section",
      { class: "card game" },
      art,
      el("h2", {}, title),
      el("p", {}, about, el("small", {}, players.join(", ") || "Ten aliens on the big world")),
      el(
        "div",
        { class: "row" },
        play,
        el("a", { class: "button", href: `#/new/${game}`, "aria-label": `Set up ${title}` }, "Set up"),
      ),
    );
  }

  const letters = [..."word"].map((letter) => el("span", { class: "letter" }, letter));
  const road = [el("i", { class: "alien" }), el("b"), el("i"), el("b"), el("i", { class: "alien" })];
  const unfinished = matches.filter((match) => !match.finished).slice(0, 3);
  return el(
    "div",
    { class: "stack" },
    el("h1", { class: "hero" }, "Three games of chance that know their own odds"),
    el(
      "div",
      { class: "cards" },
      offer(
        "box",
        "Shut the Box",
        "Roll, flip tiles and wager, with a coach that knows perfect play.",
        el("div", { class: "art" }, die(5), die(4)),
      ),
      offer(
        "quackey",
        "Quackey",
        "Make words against the clock, then see the best that was possible.",
        el("div", { class: "art words" }, ...letters),
      ),
      offer(
        "invasion",
        "Invasion",
        "Aliens wander a map, and destroy each city where they meet.",
        el("div", { class: "art space" }, ...road),
      ),
    ),
    unfinished.length > 0 && el("h2", {}, "Unfinished"),
    matchList(unfinished),
  );
}
