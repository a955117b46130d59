// How the players stand: at a glance above the play, and on the winner's screen.

/** @import { Child } from "../core/render.js" */
/** @import { Badge, Ending, Scoreboard } from "../types" */
import { icon } from "../core/icons.js";
import { el } from "../core/render.js";
import { avatar } from "../players/avatar.js";

/** With more players than this, a phone has room for one name. */
const MOST_NAMED = 3;

/** @type {(scores: Scoreboard) => Child} */
export function badges({ badges }) {
  const look = { class: "badges", "aria-label": "Players", "data-crowded": badges.length > MOST_NAMED };
  return badges.length > 1 && el("ul", look, badges.map(badge));
}

/** @param {Badge} player */
function badge(player) {
  const { name, colour, mark, standing } = player;
  const look = { key: name, "data-colour": colour ?? "bot", "data-mark": mark, "aria-current": mark === "to-play" };
  const words = el("span", { class: "words-of" }, el("b", {}, name), " ", el("span", {}, standing));
  return el("li", look, avatar(player), words, mark === "winner" && icon("crown"));
}

/** @type {(ending: Ending, isGuest: boolean) => Child} */
export function endingCard({ title, why, places, settling_up }, isGuest) {
  const winners = places.filter(({ mark }) => mark === "winner");
  return el(
    "section",
    { class: "card ending", "data-colour": winners[0]?.colour ?? "bot" },
    winners.length > 0 && el("div", { class: "winners" }, icon("crown"), el("div", {}, winners.map(avatar))),
    el("h2", {}, title),
    el("p", {}, why),
    settling_up && el("p", { class: "settling" }, settling_up),
    el("ul", { class: "places" }, places.map(badge)),
    isGuest && el("small", {}, "If the host plays again, you keep your seat."),
  );
}
