// The browser. The tests of one file share a Chromium, which CHROMIUM names if it is not on the PATH.
// With ENGINE=webkit they play in WebKitGTK instead.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { installClock } from "./clock.js";
import { PATIENCE_MS } from "./until.js";

export const IS_WEBKIT = process.env.ENGINE === "webkit";

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"];

let shared;
after(async () => (await shared)?.close());

export function chromiumPath() {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}

export function launchBrowser(executablePath = chromiumPath()) {
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

export function sharedBrowser() {
  shared ??= launchBrowser();
  return shared;
}

/**
 * A device with storage of its own. `faults` collects uncaught errors, breaches of the content
 * policy, and requests to anywhere but `origin`.
 */
export async function openDevice(browser, options, origin, faults) {
  const context = await browser.newContext({ ...LAPTOP, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(installClock);

  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`a request for ${request.url()}`);
  });
  return context;
}
