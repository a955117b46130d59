// Every screen, by the first part of its address.

import { openCard } from "./box/card.js";
import { openBox } from "./box/view.js";
import { runPage } from "./core/frame.js";
import { openInvasion } from "./invasion/screen.js";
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
  invasion: openInvasion,
  history: openHistory,
  review: openReview,
  stats: openStats,
});
