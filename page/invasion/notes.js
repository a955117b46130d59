// The cards that answer a tap: what is followed, what the cuts have changed, and the search that leads to them.

/** @import { Child } from "../core/render.js" */
/** @import { StoryEvent } from "../types" */
/** @import { Subject } from "./following.js" */
/** @import { Road } from "./roads.js" */
/** @import { Viewer } from "./state.js" */
import { icon } from "../core/icons.js";
import { button, onEnter, picker } from "../core/press.js";
import { el, focusOn } from "../core/render.js";
import { setCuts, toggleCut, toggleOdds } from "./experiment.js";
import { followAlien, followCity, followFind, found } from "./following.js";
import { share } from "./link.js";
import { cutsOf, shownOdds } from "./state.js";
import { teamMark, teamName } from "./teams.js";

const MOST_LISTED = 12;
const SMALL = { class: "small" };

/** @type {(viewer: Viewer, subject: Subject) => string} */
function titleOf({ story }, { alien, city, event }) {
  if (event) return event.text;
  return city === undefined ? `Alien ${alien}` : story.world.cities[city].name;
}

/** @type {(viewer: Viewer, turn: number) => Child} */
export function subjectCard(viewer, turn) {
  const { subject } = viewer;
  if (!subject) return null;
  const { alien, city, event } = subject;

  const stop = () => {
    viewer.subject = null;
    focusOn(".map");
  };
  const mark = alien && teamMark(viewer.story.aliens[alien - 1].team);
  const heading = el("h2", { class: "grow", tabindex: -1 }, titleOf(viewer, subject));
  const close = button(icon("clear"), stop, { class: "round", "aria-label": "Stop following" });

  /** @type {[string, Child][]} */
  let facts = [];
  if (event) facts = eventFacts(viewer, event);
  else if (alien) facts = alienFacts(viewer, alien, turn);
  else if (city !== undefined) facts = cityFacts(viewer, city, turn);

  const known = facts.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const rows = known.map(([label, value]) => el("div", { key: label }, el("dt", {}, label), el("dd", {}, value)));
  return el(
    "section",
    { class: "card followed", "aria-label": "Followed" },
    el("div", { class: "row" }, mark, heading, close),
    rows.length > 0 && el("dl", {}, rows),
  );
}

/** @type {(viewer: Viewer, event: StoryEvent) => [string, Child][]} */
function eventFacts(viewer, { city, aliens }) {
  return [
    ["Where", city !== null && cityButton(viewer, city)],
    ["Who", alienButtons(viewer, aliens)],
  ];
}

/** @type {(viewer: Viewer, alien: number, turn: number) => [string, Child][]} */
function alienFacts(viewer, alien, turn) {
  const { story, reel } = viewer;
  const { team, death } = story.aliens[alien - 1];
  const isDead = death !== null && death[0] <= turn;
  const city = isDead ? death[1] : reel.placesAfter(turn).find(([one]) => one === alien)?.[1];
  const latest = story.events.findLast((event) => event.turn <= turn && event.aliens.includes(alien));
  return [
    [isDead ? "Died in" : "In", city !== undefined && cityButton(viewer, city)],
    ["Side", team && teamName(team)],
    ["Lives", `${reel.livesOf(alien, turn)} of ${story.lives}`],
    ["Latest", latest?.text],
  ];
}

/** @type {(viewer: Viewer, city: number, turn: number) => [string, Child][]} */
function cityFacts(viewer, city, turn) {
  const { story, reel, roadMap } = viewer;
  const roads = [...roadMap.roads.values()].filter(({ from, to }) => from === city || to === city);
  const here = reel.placesAfter(turn).filter(([, at]) => at === city);
  const latest = story.events.findLast((event) => event.turn <= turn && event.city === city);
  const isLive = !shownOdds(viewer);
  return [
    ["State", isLive && (reel.falls[city] <= turn ? "A ruin" : "Standing")],
    ["Chance of falling", viewer.odds.latest?.falls[city][1]],
    [
      "Here",
      isLive &&
        alienButtons(
          viewer,
          here.map(([alien]) => alien),
        ),
    ],
    ["Roads", roads.map((road) => roadButton(viewer, road, city))],
    ["Latest", isLive && latest?.text],
  ];
}

/** @type {(label: string, follow: () => void) => Child} The card that holds it goes, so the focus moves to the next. */
function subjectButton(label, follow) {
  const action = () => {
    follow();
    focusOn(".followed h2");
  };
  return button(label, action, SMALL);
}

/** @type {(viewer: Viewer, city: number) => Child} */
function cityButton(viewer, city) {
  return subjectButton(titleOf(viewer, { city }), () => followCity(viewer, city));
}

/** @type {(viewer: Viewer, aliens: number[]) => Child[]} */
function alienButtons(viewer, aliens) {
  const listed = aliens.slice(0, MOST_LISTED);
  const buttons = listed.map((alien) => subjectButton(titleOf(viewer, { alien }), () => followAlien(viewer, alien)));
  return aliens.length > MOST_LISTED ? [...buttons, `and ${aliens.length - MOST_LISTED} more`] : buttons;
}

/** @type {(viewer: Viewer, road: Road, city: number) => Child} */
function roadButton(viewer, { key, from, to, isOneWay }, city) {
  const deed = cutsOf(viewer.wanted).has(key) ? "Restore" : "Cut";
  const way = !isOneWay ? "" : from === city ? "to " : "from ";
  const other = titleOf(viewer, { city: from === city ? to : from });
  return button(`${deed} ${way}${other}`, () => toggleCut(viewer, key), { ...SMALL, key });
}

/** @param {Viewer} viewer */
export function cutsCard(viewer) {
  const { effect } = viewer.story;
  if (!effect) return null;

  const odds = viewer.odds.latest;
  const restore = () => {
    focusOn(".map");
    return setCuts(viewer, []);
  };
  return el(
    "section",
    { class: "card cuts", "aria-label": "Cuts" },
    el("h2", {}, effect.title),
    el("p", { role: "status" }, effect.text),
    el("p", { class: "verdict", role: "status", "aria-busy": odds?.progress !== null }, odds?.verdict),
    odds?.progress && el("small", {}, odds.progress),
    el(
      "div",
      { class: "row" },
      button("Send this", () => share(viewer), { class: "small primary" }),
      picker("All the odds", () => toggleOdds(viewer), { ...SMALL, "aria-pressed": viewer.showsOdds }),
      button(cutsOf(viewer.fields).size > 1 ? "Restore all" : "Restore", restore, SMALL),
    ),
  );
}

/** @param {Viewer} viewer */
export function finder(viewer) {
  const finds = found(viewer);
  /** @param {Subject} subject */
  const choose = (subject) => {
    followFind(viewer, subject);
    focusOn(".followed h2");
  };

  const label = "Find a city or an alien";
  const input = el("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    enterkeyhint: "search",
    value: viewer.search,
    oninput: ({ target }) => (viewer.search = target.value),
    onkeydown: onEnter(() => finds.length > 0 && choose(finds[0])),
  });
  const choices = finds.map((subject) => button(titleOf(viewer, subject), () => choose(subject), SMALL));
  const nothing = finds.length === 0 && el("small", { role: "status" }, "Nothing found");
  return el(
    "div",
    { class: "stack finder" },
    input,
    viewer.search.trim() && el("div", { class: "row" }, choices, nothing),
  );
}
