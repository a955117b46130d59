// Safari's engine, as WebKitGTK's MiniBrowser, which only WebDriver can steer. It needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { PATIENCE_MS } from "../../browser/harness/browser.js";
import { atEnd } from "../../browser/harness/clean-up.js";
import { openHost } from "./host.js";
import { SITE } from "./site.js";
import { until } from "./until.js";

function miniBrowser() {
  const files = execFileSync("dpkg", ["-L", "libwebkit2gtk-4.1-0"], { encoding: "utf8" }).split("\n");
  return files.find((path) => path.endsWith("/MiniBrowser"));
}

/** The driver cannot choose a port by itself. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

async function post(url, body) {
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), signal });
  const { value } = await response.json();
  assert.ok(response.ok, `${value?.error}: ${value?.message}`);
  return value;
}

/** A new browser with empty storage, for the length of one test. */
async function openWebKit(test) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  // The browser is in the driver's process group, and goes with it.
  atEnd(test, () => process.kill(-driver.pid));

  const address = `http://127.0.0.1:${port}`;
  await until("the driver listens", () => fetch(`${address}/status`).then(Boolean, () => false));
  const options = { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } };
  const { sessionId } = await post(`${address}/session`, { capabilities: { alwaysMatch: options } });
  return new Tab(`${address}/session/${sessionId}`);
}

/** Opens the site at this place, with no pauses. */
export async function visitInWebKit(t, place) {
  const host = await openHost(SITE);
  atEnd(t, host.close);
  const tab = await openWebKit(t);
  await tab.goto(`${host.url}?no-animation#/${place}`);
  return tab;
}

/** Runs in the page. It gives the first such element that is in use and has the text. */
function find(selector, text) {
  const isWanted = (element) => !element.closest("[inert], [aria-disabled=true]") && element.textContent.includes(text);
  return [...document.querySelectorAll(selector)].find(isWanted) ?? null;
}

/** Runs in the page. The next press is then no half of a double tap, however soon it comes. */
function stopToLook() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1500;
}

class Tab {
  #session;

  constructor(session) {
    this.#session = session;
  }

  goto(url) {
    return post(`${this.#session}/url`, { url });
  }

  reload() {
    return post(`${this.#session}/refresh`, {});
  }

  back() {
    return post(`${this.#session}/back`, {});
  }

  evaluate(action, ...args) {
    return post(`${this.#session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
  }

  /** Gives the element's id. A page that is being replaced cannot be asked, and is asked again. */
  async see(selector, text = "") {
    let found;
    await until(`${selector} shows "${text}"`, async () => {
      found = await this.evaluate(find, selector, text).catch(() => null);
      return found !== null;
    });
    return Object.values(found)[0];
  }

  async press(text, selector = "button, a") {
    const element = await this.see(selector, text);
    await this.evaluate(stopToLook);
    await post(`${this.#session}/element/${element}/click`, {});
  }

  /** Presses keys, wherever the focus is. "\n" is Enter. */
  async type(text) {
    await this.evaluate(stopToLook);
    const keys = [...text.replaceAll("\n", "\uE007")];
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await post(`${this.#session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Types a line, and presses Enter. */
  async enter(selector, text) {
    const element = await this.see(selector);
    await post(`${this.#session}/element/${element}/value`, { text: `${text}\uE007` });
  }
}
