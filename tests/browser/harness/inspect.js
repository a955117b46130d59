// Checks the screen at each size, in light and dark. SCREENSHOTS names a folder for a picture of each.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { IS_WEBKIT } from "./browser.js";
import { atEnd } from "./clean-up.js";

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 568, height: 320 },
  { width: 1280, height: 800 },
  { width: 820, height: 1000 },
];

/** WebKit's driver cannot switch between them. */
const COLOUR_SCHEMES = IS_WEBKIT ? ["light"] : ["dark", "light"];

/** Runs in the page. */
async function settle() {
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();
}

/** Runs in the page. A panel that scrolls up and down must not scroll sideways either. */
function sidewaysScrolls() {
  const scrolls = (element) => element === document.documentElement || getComputedStyle(element).overflowX === "auto";
  const tooWide = [...document.querySelectorAll("*")].filter((one) => one.scrollWidth > one.clientWidth + 1);
  return tooWide.filter(scrolls).map((element) => `${element.tagName}.${element.className} scrolls sideways`);
}

/** Runs in the page. */
function spiltTables() {
  const isSpilt = (table) => table.offsetWidth > table.parentElement.clientWidth;
  return [...document.querySelectorAll("table")].filter(isSpilt).map((table) => `${table.innerText} is too wide`);
}

/** Runs in the page. */
function stretchedDialogs() {
  const bottom = (element) => element.getBoundingClientRect().bottom;
  const isStretched = (body) => bottom(body) - Math.max(...[...body.children].map(bottom)) > 8;
  return [...document.querySelectorAll("dialog .body")].filter(isStretched).map(() => "a dialog is too tall");
}

/** Runs in the page. A long name may have to break, but a short one never should. */
function brokenNames() {
  const nodes = [...document.querySelectorAll("tbody th")].flatMap((cell) => [...cell.childNodes]);
  const names = nodes.filter((node) => /^[\w:]{1,11}$/.test(node.nodeValue ?? ""));
  const isBroken = (name) => {
    const range = document.createRange();
    range.selectNode(name);
    return range.getClientRects().length > 1;
  };
  return names.filter(isBroken).map((name) => `${name.nodeValue} is broken across lines`);
}

/** Runs in the page. Each selector must match, and all that it matches be whole and uncovered. */
function outOfView(selectors) {
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isAt(top + 2) && isAt(bottom - 2);
  };
  const faults = selectors.flatMap((selector) => {
    const elements = [...document.querySelectorAll(selector)];
    return elements.length > 0 && elements.every(isInView) ? [] : [`${selector} is not in view`];
  });

  const isPlay = document.querySelector(".play") !== null;
  if (isPlay && document.documentElement.scrollHeight > innerHeight) faults.push("the play scrolls");
  return faults;
}

/** Runs in the page. A label finds its control by the id, and a second control would have none. */
function repeatedIds() {
  const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
  return ids.filter((id, place) => ids.indexOf(id) !== place).map((id) => `two elements have the id ${id}`);
}

/** Runs in the page. Of all axe's rules, only those about colour can tell dark from light. */
async function axeViolations(isColourOnly) {
  const only = isColourOnly ? { runOnly: { type: "tag", values: ["cat.color"] } } : {};
  const rules = isColourOnly ? { "color-contrast-enhanced": { enabled: false } } : {};
  const { violations } = await window.axe.run({ ...only, rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** `inView` lists selectors of what must be seen with no scrolling. Faults fail the test at its end. */
export async function inspect(test, page, name, inView = []) {
  const original = page.viewportSize();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

  const faults = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const colorScheme of COLOUR_SCHEMES) {
      if (!IS_WEBKIT) await page.emulateMedia({ colorScheme });
      await page.evaluate(settle);

      const where = `${name}-${size.width}x${size.height}-${colorScheme}`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${where}.png`) });
      const found = [
        ...(await page.evaluate(sidewaysScrolls)),
        ...(await page.evaluate(spiltTables)),
        ...(await page.evaluate(stretchedDialogs)),
        ...(await page.evaluate(brokenNames)),
        ...(await page.evaluate(repeatedIds)),
        ...(await page.evaluate(outOfView, inView)),
        ...(await page.evaluate(axeViolations, colorScheme === "dark")),
      ];
      faults.push(...found.map((fault) => `${where}: ${fault}`));
    }
  }
  await page.setViewportSize(original);
  for (const fault of faults) test.diagnostic(fault);
  atEnd(test, () => assert.equal(faults.length, 0, `${name} has faults, which are listed with this test`));
}
