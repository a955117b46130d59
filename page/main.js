// Shows the screen that the address names.

/** @import { Hello } from "./types" */
import { currentPath, currentPlace, currentView, keepToMatch, keepView } from "./address.js";
import { Refusal, ask } from "./api.js";
import { cardScreen } from "./box-card.js";
import { closeDialogs } from "./dialog.js";
import { el, fill, messageOf } from "./dom.js";
import { homeScreen } from "./home.js";
import { invasionScreen } from "./invasion.js";
import { matchScreen } from "./match.js";
import { button } from "./press.js";
import { historyScreen, reviewScreen, statsScreen } from "./records.js";
import { setupScreen } from "./setup.js";
import { studyScreen } from "./study.js";

const SCROLL_SETTLES_MS = 100;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const records = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** @type {Hello | undefined} */
let hello;
let leaving = new AbortController();
let scrollTimer = 0;
/** The address of the screen in view, less its query. */
let shownPath = "";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
async function build(signal) {
  hello ??= await ask({ ask: "hello" }, signal);
  records.hidden = hello.caller.role === "guest";
  if (hello.caller.role === "guest") keepToMatch(hello.caller.id);

  const { screen, id, query } = currentPlace();
  switch (screen) {
    case "new":
      return setupScreen(id, query, signal);
    case "match":
      return matchScreen(id, hello, signal);
    case "review":
      return reviewScreen(id, query, signal);
    case "card":
      return cardScreen(query, signal);
    case "invasion":
      return invasionScreen(query, hello, signal);
    case "history":
      return historyScreen(query, signal);
    case "stats":
      return statsScreen(signal);
    case "study":
      return studyScreen(signal);
    default:
      return homeScreen(hello, signal);
  }
}

/** @param {unknown} error */
function troubleScreen(error) {
  // The app's own words for this point to a command line.
  const isMissing = error instanceof Refusal && error.failure.reason === "not-found" && hello?.caller.role === "host";
  const message = isMissing ? "No saved match has this address. History lists them all." : messageOf(error);
  const again = button("Try again", showScreen, { class: "primary" });
  return el(
    "div",
    { class: "stack" },
    el("h1", {}, "That did not work"),
    el("p", { class: "bad" }, message),
    el("div", { class: "row" }, again, el("a", { class: "button", href: "#/" }, "Back to the start")),
  );
}

async function showScreen() {
  clearTimeout(scrollTimer);
  const { scrolled = 0 } = currentView();
  leaving.abort();
  leaving = new AbortController();
  closeDialogs();

  // The old screen stays in view until the new one is ready, but takes no more presses.
  const { signal } = leaving;
  main.inert = true;
  const content = await build(signal).catch(troubleScreen);
  if (signal.aborted) return;
  main.inert = false;
  shownPath = currentPath();
  fill(main, content);

  const heading = /** @type {HTMLElement} */ (main.querySelector("h1"));
  document.title = `${heading.textContent} · Oddsbox`;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scroller().scrollTo(0, scrolled);
}

/** At a match the page stays still, and a panel scrolls. */
function scroller() {
  return main.querySelector(".info") ?? document.documentElement;
}

function keepScroll() {
  // The address changes a moment before its screen, and must not get the old one's scroll.
  if (main.inert || currentPath() !== shownPath) return;
  const scrolled = scroller().scrollTop;
  if (scrolled !== (currentView().scrolled ?? 0)) keepView({ scrolled });
}

function keepScrollOnceSettled() {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(keepScroll, SCROLL_SETTLES_MS);
}

/**
 * Something about this browser that the player should know, whatever the screen.
 * @param {Event} event
 */
function showNotice(event) {
  const notice = el("div", { id: "notice", class: "warning row", role: "alert" });
  const text = el("p", { class: "grow" }, /** @type {CustomEvent<string>} */ (event).detail);
  const close = button("OK", () => notice.remove(), { class: "small" });
  fill(notice, text, close);
  document.body.append(notice);
}

addEventListener("notice", showNotice);
history.scrollRestoration = "manual";
addEventListener("scroll", keepScrollOnceSettled, { capture: true });
// A press may lead away before the scroll has settled.
addEventListener("click", keepScroll, { capture: true });
addEventListener("hashchange", showScreen);
await showScreen();
