// Every screen, by the first part of its address.

import { openCard } from "./box/card.js";
import { openBox } from "./box/view.js";
import { runPage } from "./core/frame.js";
import { openHome } from "./lobby/home.js";
import { openSetup } from "./lobby/setup.js";
import { openMatch } from "./match/screen.js";
import { openStudy } from "./quackey/study.js";
import { openQuackey } from "./quackey/view.js";
import { openHistory, openReview } from "./records/history.js";
import { openStats } from "./records/stats.js";

await runPage({
  "": openHome,
  new: openSetup,
  match: (visit) => openMatch(visit, { box: openBox, quackey: openQuackey }),
  card: openCard,
  study: openStudy,
  // Its viewer is large, and a first game at the table should not wait for it.
  invasion: async (visit) => (await import("./invasion/screen.js").catch(reportMissing)).openInvasion(visit),
  history: openHistory,
  review: openReview,
  stats: openStats,
});

/** @returns {never} */
function reportMissing() {
  throw new Error("A part of Oddsbox could not be loaded. Check the connection, and reload.");
}
