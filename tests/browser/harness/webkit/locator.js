// As much of Playwright's Locator as the tests use. A locator is a list of steps, which finder.js follows in the page.

import assert from "node:assert/strict";
import { until } from "../until.js";

/** What stands for an element in the arguments of `evaluate`. */
export class Handle {
  constructor(index) {
    // An element of a page that has gone is connected to nothing.
    this.source = `(finder.kept[${index}] ?? { isConnected: false })`;
  }
}

function toJson(steps) {
  return JSON.stringify(steps, (_, part) =>
    part instanceof RegExp ? { source: part.source, flags: part.flags } : part,
  );
}

export class Locator {
  #page;
  #steps;

  constructor(page, steps) {
    this.#page = page;
    this.#steps = steps;
  }

  #and(...step) {
    return new Locator(this.#page, [...this.#steps, step]);
  }

  page = () => this.#page;
  toString = () => toJson(this.#steps);

  locator = (selector, narrowing = {}) => this.#and("css", selector).filter(narrowing);
  getByRole = (role, options = {}) => this.#and("role", role, options);
  getByLabel = (text, options = {}) => this.#and("label", text, options);
  getByText = (text, options = {}) => this.#and("text", text, options);
  nth = (index) => this.#and("nth", index);
  first = () => this.nth(0);
  or = (other) => this.#and("or", other.#steps);

  filter({ hasText = undefined, visible = false }) {
    const withText = hasText === undefined ? this : this.#and("hasText", hasText);
    return visible ? withText.#and("visible") : withText;
  }

  evaluateAll(action, argument) {
    return this.#page.call(`(argument) => (${action})(finder.find(${this}), argument)`, argument);
  }

  /** Waits for the one element. */
  async evaluate(action, argument) {
    const ifAlone = `async ({ length: count, 0: element }, argument) =>
      ({ count, value: count === 1 ? { of: await (${action})(element, argument) } : {} })`;
    const { count, value } = await until(`${this} is there`, async () => {
      const answer = await this.evaluateAll(ifAlone, argument);
      return answer.count > 0 && answer;
    });
    assert.equal(count, 1, `${this} names more than one element`);
    return value.of;
  }

  count = () => this.evaluateAll((elements) => elements.length);
  allTextContents = () => this.evaluateAll((elements) => elements.map((element) => element.textContent));
  isVisible = () => this.evaluateAll((elements) => elements.some(window.finder.isVisible));
  isEnabled = () => this.evaluate((element) => window.finder.isEnabled(element));
  isChecked = () => this.evaluate((element) => element.checked);
  textContent = () => this.evaluate((element) => element.textContent);
  innerText = () => this.evaluate((element) => element.innerText);
  inputValue = () => this.evaluate((element) => element.value);
  getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);
  boundingBox = () => this.evaluate((element) => element.getBoundingClientRect().toJSON());
  focus = () => this.evaluate((element) => element.focus());
  scrollIntoViewIfNeeded = () => this.evaluate((element) => element.scrollIntoViewIfNeeded());

  async elementHandle() {
    return new Handle(await this.evaluate((element) => window.finder.kept.push(element) - 1));
  }

  async waitFor({ state = "visible" } = {}) {
    const isSo = {
      visible: () => this.isVisible(),
      hidden: async () => !(await this.isVisible()),
      detached: async () => (await this.count()) === 0,
    };
    await until(`${this} is ${state}`, isSo[state]);
  }

  /** `position` counts from the element's corner. */
  async #spot({ position = undefined } = {}) {
    const spotToPress = (element) => window.finder.spotToPress(element);
    const middle = await until(`${this} can be pressed`, () => this.evaluate(spotToPress));
    if (!position) return middle;
    const { x, y } = await this.boundingBox();
    return [x + position.x, y + position.y];
  }

  hover = async () => this.#page.mouse.move(...(await this.#spot()));
  click = (options) => this.#pressWith(this.#page.mouse.click, options);
  tap = (options) => this.#pressWith(this.#page.touchscreen.tap, options);

  async #pressWith(pressAt, options) {
    await until(`${this} is pressed`, async () => {
      const spot = await this.#spot(options);
      await this.evaluate((element) => window.finder.guardPress(element));
      await pressAt(...spot);
      return this.#page.evaluate(() => !window.finder.wasMissed);
    });
  }

  async check() {
    if (!(await this.isChecked())) await this.click();
  }

  async press(key) {
    await this.focus();
    await this.#page.keyboard.press(key);
  }

  async pressSequentially(text) {
    await this.focus();
    await this.#page.keyboard.type(text);
  }

  async fill(text) {
    await this.waitFor();
    await this.evaluate((field, text) => {
      field.focus();
      if (field.type === "range") {
        field.value = text;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      } else {
        field.select();
        document.execCommand(text === "" ? "delete" : "insertText", false, text);
      }
    }, text);
  }

  clear = () => this.fill("");

  /** `choice` is a value or a label, or an object that gives the `label` or the `index`. */
  async selectOption(choice) {
    const choose = (list, choice) => {
      const { label = choice, index } = choice;
      const option = [...list.options].find(
        (one) => one.index === index || one.value === choice || one.label === label,
      );
      if (!option) return false;
      list.value = option.value;
      for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    };
    await until(`${this} offers ${JSON.stringify(choice)}`, () => this.evaluate(choose, choice));
  }

  async setInputFiles({ name, mimeType, buffer }) {
    const choose = (field, { name, type, base64 }) => {
      const chosen = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      chosen.items.add(new File([bytes], name, { type }));
      field.files = chosen.files;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    };
    await this.evaluate(choose, { name, type: mimeType, base64: buffer.toString("base64") });
  }
}
