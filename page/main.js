// Every screen, by the first part of its address.

/** @import { Opener } from "./core/frame.js" */
import { openCard } from "./box/card.js";
import { openBox } from "./box/view.js";
import { openChallenge } from "./challenge/welcome.js";
import { ask } from "./core/api.js";
import { runPage } from "./core/frame.js";
import { openHome } from "./lobby/home.js";
import { openSetup } from "./lobby/setup.js";
import { openMatch } from "./match/screen.js";
import { openDaily, unspoilt } from "./quackey/daily.js";
import { openQuackey } from "./quackey/view.js";

/** @type {Record<string, Opener>} */
const SCREENS = {
  "": openHome,
  new: openSetup,
  match: unspoilt((visit) => openMatch(visit, { box: openBox, quackey: openQuackey })),
  card: openCard,
  daily: openDaily,
  challenge: openChallenge,
  versus: unspoilt(onDemand(async () => (await import("./challenge/versus.js")).openVersus)),
  study: onDemand(async () => (await import("./quackey/study.js")).openStudy),
  invasion: onDemand(async () => (await import("./invasion/screen.js")).openInvasion),
  players: onDemand(async () => (await import("./players/screen.js")).openPlayers),
  history: onDemand(async () => (await import("./records/history.js")).openHistory),
  review: unspoilt(onDemand(async () => (await import("./records/review.js")).openReview)),
  stats: onDemand(async () => (await import("./records/stats.js")).openStats),
};

// Otherwise browser-check.js has said why this browser will not do.
if (!document.getElementById("unsupported")) await runPage(SCREENS);

/** @type {(load: () => Promise<Opener>) => Opener} A first game at the table should not wait for this screen. */
function onDemand(load) {
  return async (visit) => {
    // A module that fails to load is not tried again, so a lost connection is waited out first.
    await ask({ ask: "hello" }, visit.signal);
    return (await load().catch(reportMissing))(visit);
  };
}

/** @returns {never} */
function reportMissing() {
  throw new Error("A part of Oddsbox could not be loaded. Check the connection, and reload.");
}
