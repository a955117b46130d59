// `node benches/site.js FOLDER` measures a site that scripts/site has built, in Chromium over loopback.
// CHROMIUM names the browser, if it is not on the PATH.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { bytesBeforePlay, rollOnce, tryAWord } from "../tests/site/harness/first-visit.js";
import { openHost } from "../tests/site/harness/host.js";

const RUNS = 9;
const SEATS = [1, 2, 3, 4, 5, 6].map((seat) => [`seat-${seat}`, `Player ${seat}`]);
const LARGEST_TABLE = `#/new/box?${new URLSearchParams([...SEATS, ["tiles", "12"]])}`;

/** Runs in the page. It presses each button the moment that it can, and notes the times. */
function playAtOnce() {
  const find = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        const element = document.querySelector(selector);
        if (element) resolve(element);
        else requestAnimationFrame(look);
      };
      look();
    });

  window.times = (async () => {
    const start = await find(".start .primary");
    const opened = performance.now();
    start.click();

    const roll = await find(".controls .primary[aria-disabled=false]");
    // The page takes a press for half of a double tap, if nothing was picked since the last.
    const { notePick } = await import(new URL("core/press.js", document.scripts[0].src).href);
    notePick();
    roll.click();

    await find('.dice[aria-label^="The dice show"]');
    return { opened, rolled: performance.now() - opened };
  })();
}

async function timeFirstVisit(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(playAtOnce);
  await page.goto(url + LARGEST_TABLE);
  const times = await page.evaluate(() => window.times);
  const processor = await pageProcessorTime(browser);
  await page.close();
  return { ...times, processor };
}

/** In milliseconds, on all threads of the page and its worker. Other programs hardly change it. */
async function pageProcessorTime(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return 1000 * Math.max(...renderers.map(({ cpuTime }) => cpuTime));
}

async function bytesInAll(browser, folder) {
  const host = await openHost(folder);
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  host.close();
  return host.bytesSent();
}

function summarise(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[Math.floor(sorted.length / 2)]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: node benches/site.js FOLDER");
  process.exit(2);
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"],
});
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
console.log(`Before Shut the Box can be played: ${kilobytes(await bytesBeforePlay(browser, folder, rollOnce))}`);
console.log(`Before Quackey can be played: ${kilobytes(await bytesBeforePlay(browser, folder, tryAWord))}`);
console.log(`The whole site: ${kilobytes(await bytesInAll(browser, folder))}`);

const host = await openHost(folder);
const visits = [];
for (let run = 0; run < RUNS; run++) visits.push(await timeFirstVisit(browser, host.url));
console.log(`From opening the link to the set-up form: ${summarise(visits.map((visit) => visit.opened))}`);
console.log(`From Start to the first roll: ${summarise(visits.map((visit) => visit.rolled))}`);
console.log(`Processor time for both: ${summarise(visits.map((visit) => visit.processor))}`);

await browser.close();
host.close();
