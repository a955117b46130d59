// Each screen around the play, at each size, in light and dark.

import { test } from "node:test";
import { BY_KEYS, playRound } from "./harness/box.js";
import { PHONE } from "./harness/browser.js";
import { inspect } from "./harness/inspect.js";
import { button, changeScreen, goTo, link, press, startMatch } from "./harness/player.js";
import { finishPlay, startPlay, typeWord } from "./harness/quackey.js";
import { openRoom } from "./harness/room.js";

test("the home page, the forms and a wrong address fit", async (t) => {
  const page = await (await openRoom(t)).visit();
  await inspect(t, page, "home");
  await goTo(page, "new/box?seat-1=Ann&seat-2=bot:casual&seat-3=ann&scoring=digits");
  await inspect(t, page, "setup-box", [".start button", ".start .bad"]);
  await goTo(page, "new/quackey");
  await inspect(t, page, "setup-quackey", [".start button"]);
  await goTo(page, "new/invasion");
  await inspect(t, page, "setup-invasion", [".start button"]);
  await goTo(page, "match/missing");
  await inspect(t, page, "trouble");
});

test("the reviews, history and statistics fit", async (t) => {
  const page = await (await openRoom(t)).visit(PHONE);
  for (const seed of ["3", "4"]) {
    await startMatch(page, "box", ["Ann", "bot:perfect"], { seed, ante: "5", rounds: "1" });
    await playRound(page, BY_KEYS);
  }
  await changeScreen(page, () => press(link(page, "Full review")));
  await inspect(t, page, "review-box");

  await startPlay(page);
  for (const word of ["team", "master", "realist"]) await typeWord(page, word);
  await finishPlay(page);
  await changeScreen(page, () => press(link(page, "Full review")));
  await inspect(t, page, "review-quackey");

  await startMatch(page, "box", ["Bartholomew-Maximilian", "Bob"]);
  await press(button(page, "Roll two dice"));
  await goTo(page, "history");
  await inspect(t, page, "history");
  await goTo(page, "stats");
  await inspect(t, page, "statistics");
  await press(button(page, "Perfect bot"));
  await inspect(t, page, "statistics-of-a-bot");
});
