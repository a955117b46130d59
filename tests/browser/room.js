// A server on loopback with a data folder of its own, and Chromium to visit it.
// ODDSBOX names the program, CHROMIUM the browser, and SCREENSHOTS a folder for pictures of each page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

const PROGRAM = process.env.ODDSBOX ?? "target/debug/oddsbox";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function openRoom(test) {
  const home = mkdtempSync(join(tmpdir(), "oddsbox-"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"],
  });
  const faults = [];
  let server, url;

  async function serve(address) {
    const flags = ["serve", "--listen", address, "--no-open", "--no-animation", "--json"];
    server = spawn(PROGRAM, flags, {
      env: { ...process.env, ODDSBOX_HOME: home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    url = JSON.parse((await once(createInterface(server.stdout), "line"))[0]).url;
  }

  async function kill() {
    server.kill("SIGKILL");
    await once(server, "exit");
  }

  await serve("127.0.0.1:0");
  test.after(async () => {
    await browser.close();
    await kill();
    rmSync(home, { recursive: true });
    assert.deepEqual(faults, []);
  });

  return {
    kill,
    restart: () => serve(new URL(url).host),
    async visit(options = {}, address = url) {
      const page = await (await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options })).newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
      );
      page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
      await page.goto(address);
      return page;
    },
  };
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function see(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function setUp(page, game, fields) {
  await page.getByRole("link", { name: `Set up ${game}` }).click();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    const kind = await field.evaluate((element) => element.type);
    await field[{ "select-one": "selectOption", file: "setInputFiles" }[kind] ?? "fill"](value);
  }
  await button(page, "Start").click();
}

/** Runs in the page. A long name may have to break, but a short one never should. */
function brokenNames() {
  const nodes = [...document.querySelectorAll("tbody th, tbody th > span")].flatMap((cell) => [...cell.childNodes]);
  const names = nodes.filter((node) => /^[\w:]{1,11}$/.test(node.nodeValue ?? ""));
  const isBroken = (name) => {
    const range = document.createRange();
    range.selectNode(name);
    return range.getClientRects().length > 1;
  };
  return names.filter(isBroken).map((name) => name.nodeValue);
}

/** Checks the page with axe-core, and its layout, on a phone and a laptop, in light and dark. */
export async function inspect(page, name) {
  const original = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [360, 1280].flatMap((width) => [
    [width, "light"],
    [width, "dark"],
  ])) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
    const { violations } = await page.evaluate(() => window.axe.run());
    const where = `${name}-${width}-${colorScheme}`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${where}.png`), fullPage: true });
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${where}: ${id}: ${node.html}`)),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
    assert.deepEqual(await page.evaluate(brokenNames), [], where);
  }
  await page.setViewportSize(original);
}
