// Shows the page that the address names.

/** @import { Caller } from "./types" */
import { request } from "./api.js";
import { el, fill, sentence } from "./dom.js";
import { home } from "./home.js";
import { invasion } from "./invasion.js";
import { match } from "./match.js";
import { history, review, stats } from "./records.js";
import { setup } from "./setup.js";
import { isMuted, mute } from "./sound.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const sound = /** @type {HTMLElement} */ (document.querySelector("#sound"));
/** @type {Caller} */
const caller = await request("me");
let leaving = new AbortController();

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
function page(signal) {
  const [path, query] = location.hash.slice(2).split("?");
  const [name, part] = path.split("/");
  if (caller.role === "guest") {
    return name === "review" ? review(caller.id) : match(caller.id, caller.seat, signal);
  }
  switch (name) {
    case "new":
      return setup(part);
    case "match":
      return match(part, null, signal);
    case "review":
      return review(part);
    case "invasion":
      return invasion(new URLSearchParams(query), signal);
    case "history":
      return history();
    case "stats":
      return stats();
    default:
      return home();
  }
}

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const content = await page(signal).catch((error) =>
    el(
      "div",
      { class: "stack" },
      el("h1", {}, "That did not work"),
      el("p", { class: "bad" }, sentence(error)),
      el("a", { href: "#/" }, "Back to the start"),
    ),
  );
  if (signal.aborted) return;
  fill(main, content);
  const heading = /** @type {HTMLElement} */ (main.querySelector("h1"));
  document.title = `${heading.textContent} · Oddsbox`;
  heading.tabIndex = -1;
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

sound.setAttribute("aria-pressed", String(isMuted()));
sound.addEventListener("click", () => {
  mute(!isMuted());
  sound.setAttribute("aria-pressed", String(isMuted()));
});
document.querySelector("nav")?.toggleAttribute("hidden", caller.role === "guest");
addEventListener("hashchange", show);
await show();
