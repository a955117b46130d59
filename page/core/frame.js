// What is round every screen: the header, notices and dialogs, and the way from one screen to the next.

/** @import { Hello } from "../types" */
/** @import { Query } from "./address.js" */
/** @import { Child } from "./render.js" */
import {
  currentPath,
  currentPlace,
  currentView,
  dropStuckPunctuation,
  keepToMatch,
  keepView,
  noteAddress,
  removeDialogStep,
} from "./address.js";
import { Refusal, ask, connection, reportConnection } from "./api.js";
import { closeDialogs, dialogsView, hasDialog } from "./dialog.js";
import { unfolded } from "./fold.js";
import { button, linkButton } from "./press.js";
import { act, afterDraw, drawPageWith, el } from "./render.js";
import { messageOf } from "./problems.js";

/** @typedef {{ id: string, query: Query, hello: Hello, signal: AbortSignal }} Visit Its signal says when it is over. */
/** @typedef {{ view: () => Child, onKey?: (event: KeyboardEvent) => unknown }} Screen */
/** @typedef {(visit: Visit) => Promise<Screen>} Opener */

const SCROLL_SETTLES_MS = 100;
const ICON = new URL("../icon.svg", import.meta.url).href;

const state = {
  /** @type {Map<string, Opener>} */
  screens: new Map(),
  /** @type {Hello | null} */
  hello: null,
  /** @type {Screen} */
  screen: { view: () => el("p", { class: "muted" }, "Loading…") },
  screensShown: 0,
  /** The address of the screen in view, less its query. */
  shownPath: "",
  /** The old screen stays in view until the new one is ready, but takes no more presses. */
  isLeaving: false,
  visit: new AbortController(),
  scrollTimer: 0,
  /** @type {string[]} What the player should know about this browser, whatever the screen. */
  notices: [],
};

/** @param {Record<string, Opener>} screens By the first part of the address. "" is also for any that is unknown. */
export async function runPage(screens) {
  state.screens = new Map(Object.entries(screens));
  history.scrollRestoration = "manual";
  drawPageWith(view);

  // The site's carrier sends these two.
  addEventListener("notice", (event) => act(() => state.notices.push(/** @type {CustomEvent} */ (event).detail)));
  addEventListener("connection", (event) => reportConnection(/** @type {CustomEvent} */ (event).detail));

  addEventListener("keydown", passKey);
  addEventListener("scroll", keepScrollOnceSettled, { capture: true });
  // A press may lead away before the scroll has settled.
  addEventListener("click", keepScroll, { capture: true });
  addEventListener("hashchange", showScreen);
  // A reload may have come while a dialog was open.
  await removeDialogStep();
  return showScreen();
}

/** Opens the screen that the address names, afresh. */
export async function showScreen() {
  const stuck = dropStuckPunctuation();
  if (stuck) state.notices.push(`The link ended in “${stuck}”, which was taken for punctuation and left out.`);
  noteAddress();
  clearTimeout(state.scrollTimer);
  const { scrolled = 0 } = currentView();
  state.visit.abort();
  state.visit = new AbortController();
  state.isLeaving = true;
  closeDialogs();

  const { signal } = state.visit;
  const screen = await openScreen(signal).catch(troubleScreen);
  if (signal.aborted) return;

  Object.assign(state, { screen, isLeaving: false, shownPath: currentPath() });
  state.screensShown += 1;
  unfolded.clear();
  afterDraw(() => arrive(scrolled));
}

/** @param {AbortSignal} signal */
async function openScreen(signal) {
  // A guest's invitation may have moved on to the next match.
  const hello = isHost() && state.hello ? state.hello : await ask({ ask: "hello" }, signal);
  state.hello = hello;
  if (hello.caller.role === "guest") keepToMatch(hello.caller.id);

  const { screen, id, query } = currentPlace();
  const open = /** @type {Opener} */ (state.screens.get(screen) ?? state.screens.get(""));
  return open({ id, query, hello, signal });
}

/** @param {number} scrolled */
function arrive(scrolled) {
  const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
  document.title = `${heading.textContent} · Oddsbox`;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scroller().scrollTo(0, scrolled);
}

/** @param {KeyboardEvent} event The screen has it, whatever was clicked last. */
function passKey(event) {
  const { onKey } = state.screen;
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (!onKey || isShortcut || state.isLeaving || hasDialog()) return;

  if (event.repeat && event.key === "Enter") event.preventDefault();
  else act(() => onKey(event));
}

/** At a match the page stays still, and a panel scrolls. */
function scroller() {
  return document.querySelector(".info") ?? document.documentElement;
}

function keepScroll() {
  // The address changes a moment before its screen, and must not get the old one's scroll.
  if (state.isLeaving || currentPath() !== state.shownPath) return;
  const scrolled = scroller().scrollTop;
  if (scrolled !== (currentView().scrolled ?? 0)) keepView({ scrolled });
}

function keepScrollOnceSettled() {
  clearTimeout(state.scrollTimer);
  state.scrollTimer = setTimeout(keepScroll, SCROLL_SETTLES_MS);
}

function isHost() {
  return state.hello?.caller.role === "host";
}

/** @type {(error: unknown) => Screen} */
function troubleScreen(error) {
  // The app's own words for these two point to a command line.
  if (error instanceof Refusal && error.failure.reason === "no-token") return withdrawnScreen();
  const isMissing = error instanceof Refusal && error.failure.reason === "not-found" && isHost();
  const message = isMissing ? "No saved match has this address. History lists them all." : messageOf(error);

  const again = button("Try again", showScreen, { class: "primary" });
  const ways = el("div", { class: "row" }, again, linkButton("Back to the start", "#/", { class: "button" }));
  const heading = el("h1", {}, "That did not work");
  return { view: () => el("div", { class: "stack" }, heading, el("p", { class: "bad" }, message), ways) };
}

/** @returns {Screen} */
function withdrawnScreen() {
  const advice = el("p", {}, "It has been withdrawn. If you are to play, ask the host for a new one.");
  return { view: () => el("div", { class: "stack narrow" }, el("h1", {}, "This link no longer works"), advice) };
}

function view() {
  const brand = el(
    "a",
    { class: "brand", href: "#/" },
    el("img", { src: ICON, alt: "", width: 28, height: 28 }),
    "Oddsbox",
  );
  const records = [el("a", { href: "#/history" }, "History"), el("a", { href: "#/stats" }, "Statistics")];
  return [
    el("header", {}, brand, isHost() && el("nav", { "aria-label": "Records" }, records)),
    el("p", { id: "connection", role: "status" }, connection.message),
    el("main", { key: state.screensShown, inert: state.isLeaving }, state.screen.view()),
    state.notices.length > 0 && noticeView(),
    dialogsView(),
  ];
}

function noticeView() {
  const text = el("p", { class: "grow" }, state.notices.at(-1));
  const close = button("OK", () => state.notices.pop(), { class: "small" });
  return el("div", { id: "notice", class: "warning row", role: "alert" }, text, close);
}
