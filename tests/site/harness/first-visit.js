// What a first visit downloads before a game can be played. benches/site.js prints the same figures.

import { installClock } from "../../browser/harness/clock.js";
import { answer, button, press, see, type } from "../../browser/harness/player.js";
import { openHost } from "./host.js";

async function playAlone(page, game) {
  await press(page.getByRole("region", { name: game }).getByRole("button", { name: "Play alone" }));
  await answer(page, "Play");
}

export async function rollOnce(page) {
  await playAlone(page, "Shut the Box");
  await press(button(page, "Roll two dice"));
  await page.getByRole("img", { name: "The dice show" }).waitFor();
}

export async function tryAWord(page) {
  await playAlone(page, "Quackey");
  await press(button(page, "Start"));
  await page.getByRole("textbox").waitFor();
  await type(page, "zzzz\n");
  await see(page.getByRole("status"), /zzzz/i);
}

/** All that comes in the background starts from the service worker, so that is held back. */
export async function bytesBeforePlay(browser, folder, play) {
  const host = await openHost(folder);
  host.holdBack("service-worker.js");
  const page = await browser.newPage();
  try {
    await page.addInitScript(installClock);
    await page.goto(host.url);
    await play(page);
    return host.bytesSent();
  } finally {
    await page.close();
    host.close();
  }
}
