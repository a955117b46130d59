// As much of Playwright's Page as the tests use, over WebDriver.

import { writeFile } from "node:fs/promises";
import { until } from "../until.js";
import { PREPARATION } from "./finder.js";
import { Handle, Locator } from "./locator.js";

/** WebDriver's codes for the keys that have no character. */
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE007",
  "\n": "\uE007",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
};

function keyAction(type, key) {
  return { type, value: KEYS[key] ?? key };
}

export class Page {
  #device;
  #session;
  #display;
  #root = new Locator(this, []);
  #url = "";
  #size;
  #pointer = { x: 0, y: 0 };
  #toolbarHeight = 0;

  constructor(device, session, display) {
    this.#device = device;
    this.#session = session;
    this.#display = display;
  }

  context = () => this.#device;
  viewportSize = () => this.#size;
  /** As it was when the page was last asked anything. */
  url = () => this.#url;

  locator = this.#root.locator;
  getByRole = this.#root.getByRole;
  getByLabel = this.#root.getByLabel;
  getByText = this.#root.getByText;

  goto = (url) => this.#session.send("url", { url });
  reload = () => this.#session.send("refresh", {});
  goBack = () => this.#session.send("back", {});
  goForward = () => this.#session.send("forward", {});

  #run(script) {
    return this.#session.send("execute/sync", { script, args: [] });
  }

  /** `action` is a function, or a script to run for its effect. */
  evaluate(action, argument) {
    return typeof action === "string" ? this.#run(`${action};\nreturn null;`) : this.call(action, argument);
  }

  /** `action` is a function or its source. */
  async call(action, argument) {
    const source = argument instanceof Handle ? argument.source : JSON.stringify(argument);
    const script = `
      if (!window.finder) return null;
      return (async () => JSON.stringify({ value: await (${action})(${source}), url: location.href }))();`;

    const answer = await until("the page can be asked", async () => {
      const answer = await this.#run(script).catch(ignoreUnloading);
      if (answer === null) await this.#run(PREPARATION).catch(ignoreUnloading);
      return answer;
    });
    const { value, url } = JSON.parse(answer);
    this.#url = url;
    return value;
  }

  async waitForFunction(isSo, argument) {
    const value = await until(String(isSo), () => this.evaluate(isSo, argument));
    return { jsonValue: () => value };
  }

  /** `wanted` is a pattern, or a test of the parsed address. */
  async waitForURL(wanted) {
    await until(`the address is ${wanted}`, async () => {
      const url = await this.evaluate(() => location.href);
      return wanted instanceof RegExp ? wanted.test(url) : wanted(new URL(url));
    });
  }

  async setViewportSize(size) {
    this.#size = size;
    this.#toolbarHeight ||= await this.evaluate(() => outerHeight - innerHeight);
    await this.#session.send("window/rect", { width: size.width, height: size.height + this.#toolbarHeight });
    await this.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  }

  async screenshot({ path }) {
    await writeFile(path, await this.#session.send("screenshot"), "base64");
  }

  #act(type, actions) {
    return this.#session.send("actions", { actions: [{ type, id: type, actions }] });
  }

  keyboard = {
    type: (text) => {
      const strokes = [...text].flatMap((key) => [keyAction("keyDown", key), keyAction("keyUp", key)]);
      return this.#act("key", strokes);
    },
    press: (chord) => {
      const keys = chord.split("+");
      const downs = keys.map((key) => keyAction("keyDown", key));
      const ups = keys.reverse().map((key) => keyAction("keyUp", key));
      return this.#act("key", [...downs, ...ups]);
    },
  };

  mouse = {
    move: (x, y) => {
      this.#pointer = { x: Math.round(x), y: Math.round(y) };
      return this.#act("pointer", [{ type: "pointerMove", ...this.#pointer }]);
    },
    click: async (x, y) => {
      await this.mouse.move(x, y);
      await this.#act("pointer", [
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
    },
    wheel: (deltaX, deltaY) => this.#act("wheel", [{ type: "scroll", ...this.#pointer, deltaX, deltaY }]),
  };

  touchscreen = {
    tap: async (x, y) => {
      await this.evaluate(() => {
        window.finder.isTapOnItsWay = true;
        addEventListener("pointerup", () => (window.finder.isTapOnItsWay = false), { once: true, capture: true });
      });
      this.#display.tap(x, y + this.#toolbarHeight);
      await this.waitForFunction(() => !window.finder.isTapOnItsWay);
    },
  };
}

/** A page that is being replaced cannot answer, and is asked again. */
function ignoreUnloading(error) {
  if (!/unload|no such frame/i.test(error.message)) throw error;
}
