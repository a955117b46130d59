// What a locator needs inside the page. Roles and labels are Testing Library's to work out.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { installClock } from "../clock.js";

const LIBRARY = createRequire(import.meta.url).resolve("@testing-library/dom/dist/@testing-library/dom.umd.min.js");

/** Runs in the page. */
function installFinder(library) {
  const isVisible = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
  };
  const isEnabled = (element) => !element.disabled && !element.closest("[aria-disabled=true]");

  /** As in Playwright, a string need only be a part, in any case, unless it is to be exact. */
  const matcher = (wanted, isExact) => (found) => {
    const text = found.replace(/\s+/g, " ").trim();
    if (typeof wanted !== "string") return new RegExp(wanted.source, wanted.flags).test(text);
    return isExact ? text === wanted : text.toLowerCase().includes(wanted.toLowerCase());
  };

  /** Each gives what it finds within one element. */
  const searches = {
    css: (root, selector) => [...root.querySelectorAll(selector)],
    label: (root, text, { exact }) => library.queryAllByLabelText(root, matcher(text, exact)),
    role(root, role, { name, exact, disabled, ...states }) {
      const found = library.queryAllByRole(root, role, { ...states, name: name && matcher(name, exact) });
      return found.filter((element) => disabled === undefined || isEnabled(element) !== disabled);
    },
    text(root, text, { exact }) {
      const hasText = (element) => matcher(text, exact)(element.textContent);
      const isInnermost = (element) => hasText(element) && ![...element.children].some(hasText);
      return [root, ...root.querySelectorAll("body *")].filter(isInnermost);
    },
  };

  /** Each makes a new list from all that has been found so far. */
  const refinements = {
    nth: (found, index) => found.slice(index, index + 1),
    or: (found, steps) => [...found, ...find(steps)],
    hasText: (found, text) => found.filter((element) => matcher(text, false)(element.textContent)),
    visible: (found) => found.filter(isVisible),
  };

  function find(steps) {
    let found = [document.documentElement];
    for (const [kind, ...details] of steps) {
      if (kind in searches) found = found.flatMap((root) => searches[kind](root, ...details));
      else found = refinements[kind](found, ...details);
    }
    return [...new Set(found)];
  }

  /** Scrolls to the element if need be, and gives its middle if that is at rest and uncovered. */
  async function spotToPress(element) {
    if (!isVisible(element) || !isEnabled(element)) return null;
    const middle = () => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
    };
    const isUncovered = () => element.contains(document.elementFromPoint(...middle()));
    if (!isUncovered()) element.scrollIntoView({ block: "center", behavior: "instant" });

    const before = middle();
    await new Promise(requestAnimationFrame);
    return isUncovered() && String(before) === String(middle()) ? before : null;
  }

  /** The element may move from under the press that is on its way. Such a press does nothing, and is noted. */
  function guardPress(element) {
    const guard = new AbortController();
    const check = (event) => {
      if (event.type === "pointerdown") window.finder.wasMissed = !element.contains(event.target);
      if (!window.finder.wasMissed) return guard.abort();

      event.preventDefault();
      event.stopPropagation();
    };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      addEventListener(type, check, { capture: true, signal: guard.signal });
    }
    window.finder.guard?.abort();
    window.finder.guard = guard;
  }

  window.finder = { find, isVisible, isEnabled, spotToPress, guardPress, wasMissed: false, kept: [] };
}

/** WebDriver can run nothing before a page's own scripts, so this is run when the page is first asked a question. */
export const PREPARATION = `
  ${readFileSync(LIBRARY, "utf8")}
  ;(${installFinder})(TestingLibraryDom);
  (${installClock})();
`;
