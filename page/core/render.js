// The renderer. A view sketches what its state should look like, and this changes only what differs, so that focus,
// selection, scroll and motion last. Strings become text nodes, so a player's text can never become markup.

/** @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Sketch */
/** @typedef {Sketch | string | number | null | undefined | false | List} Child */
/** @typedef {{ [place: number]: Child } & any[]} List JSDoc has no plainer way to say that a list may hold lists. */
/**
 * HTML's attributes, and these:
 * - `onclick` and the like are actions, after which the page is drawn again;
 * - `style` is an object of CSS properties;
 * - `key` names an item of a list. Under a new key it is a new element, whose animations start again;
 * - `whenAdded` and `whenDrawn` are given the element itself, for what no attribute can say, such as a canvas's picture.
 * @typedef {Record<string, Value | Record<string, string | number> | ((subject: any) => unknown)>} Attributes
 */
/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {HTMLElement | SVGElement} Tag */
/** @typedef {{ node: Tag | Text, sketch: Sketch | string, children: Map<string, Drawn> }} Drawn */

const SVG_TAGS = ["svg", "path", "polyline"];
/** A player changes these too, so they are compared with the element, and not with its last sketch. */
const ENTERED = ["value", "checked"];
const NOT_ATTRIBUTES = ["key", "whenAdded", "whenDrawn", ...ENTERED];

/** @type {() => Child} */
let pageView = () => null;
/** @type {Map<string, Drawn>} */
let drawnPage = new Map();
let isDrawDue = false;
/** @type {(() => unknown)[]} */
const hooksDue = [];
/** @type {(() => unknown)[]} */
const tasksDue = [];

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Sketch} */
export const el = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/** @param {Record<string, unknown>} names Those with a true value are kept. */
export function classes(names) {
  const kept = Object.keys(names).filter((name) => names[name]);
  return kept.join(" ");
}

/** @param {() => Child} view All that is in the body, from now on. */
export function drawPageWith(view) {
  pageView = view;
  document.body.replaceChildren();
  redraw();
}

/** For state that has changed by itself, as by a timer. The page is drawn once, before the next event. */
export function redraw() {
  if (isDrawDue) return;
  isDrawDue = true;

  queueMicrotask(() => {
    isDrawDue = false;
    drawnPage = patchChildren(document.body, drawnPage, [pageView()]);
    for (const task of [...hooksDue.splice(0), ...tasksDue.splice(0)]) task();
  });
}

/** @param {() => unknown} action The page is drawn after it, and again at its end if it has to wait. */
export function act(action) {
  const result = action();
  redraw();
  if (result instanceof Promise) void result.finally(redraw);
}

/** @param {() => unknown} task Something that needs the next drawing, such as moving the focus. */
export function afterDraw(task) {
  tasksDue.push(task);
  redraw();
}

/** @param {string} selector */
export function focusOn(selector) {
  afterDraw(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());
}

/**
 * A child is known by its key, or else by its place. One that is left out still has a place, and a list has only one,
 * so neither disturbs what follows it.
 * @param {Child[]} children
 * @param {Map<string, Sketch | string>} named
 */
function nameChildren(children, named = new Map(), list = "") {
  children.forEach((child, place) => {
    if (!child && child !== 0) return;

    if (Array.isArray(child)) nameChildren(child, named, `${list}${place}/`);
    else if (typeof child !== "object") named.set(`${list}${place}`, String(child));
    else named.set(`${list}${child.tag} ${"key" in child.attributes ? `key ${child.attributes.key}` : place}`, child);
  });
  return named;
}

/**
 * @param {Tag} parent
 * @param {Map<string, Drawn>} before
 * @param {Child[]} children
 */
function patchChildren(parent, before, children) {
  const wanted = nameChildren(children);
  for (const [name, { node }] of before) {
    if (!wanted.has(name)) node.remove();
  }

  /** @type {Map<string, Drawn>} */
  const after = new Map();
  let next = parent.firstChild;
  for (const [name, sketch] of wanted) {
    const drawn = typeof sketch === "string" ? patchText(sketch, before.get(name)) : patchTag(sketch, before.get(name));
    after.set(name, drawn);

    if (drawn.node === next) next = next.nextSibling;
    else parent.insertBefore(drawn.node, next);
  }
  return after;
}

/** @type {(text: string, before?: Drawn) => Drawn} */
function patchText(text, before) {
  if (!before) return { node: new Text(text), sketch: text, children: new Map() };

  // The same text is left alone, so that a screen reader does not hear it again.
  if (before.sketch !== text) before.node.nodeValue = text;
  return { ...before, sketch: text };
}

/** @type {(sketch: Sketch, before?: Drawn) => Drawn} */
function patchTag(sketch, before) {
  const { tag, attributes } = sketch;
  const node = /** @type {Tag} */ (before?.node ?? create(tag));
  const old = typeof before?.sketch === "object" ? before.sketch.attributes : {};
  for (const name of Object.keys({ ...old, ...attributes })) {
    const isSame = name === "style" ? cssOf(old.style) === cssOf(attributes.style) : old[name] === attributes[name];
    if (!isSame) setAttribute(node, name, attributes[name]);
  }

  // A menu takes a value only once it has its options.
  const children = patchChildren(node, before?.children ?? new Map(), sketch.children);
  for (const name of ENTERED) {
    if (name in attributes && Reflect.get(node, name) !== attributes[name]) Reflect.set(node, name, attributes[name]);
  }

  for (const hook of [!before && attributes.whenAdded, attributes.whenDrawn]) {
    if (typeof hook === "function") hooksDue.push(() => hook(node));
  }
  return { node, sketch, children };
}

/** @param {string} tag */
function create(tag) {
  if (SVG_TAGS.includes(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}

/** @type {(node: Tag, name: string, value: Attributes[string]) => void} */
function setAttribute(node, name, value) {
  if (NOT_ATTRIBUTES.includes(name)) return;

  if (name.startsWith("on")) {
    Reflect.set(
      node,
      name,
      typeof value === "function" ? (/** @type {Event} */ event) => act(() => value(event)) : null,
    );
  } else if (name === "style") {
    // The content policy refuses a style that comes as an attribute.
    node.style.cssText = cssOf(value);
  } else if (value === undefined || value === null) {
    node.removeAttribute(name);
  } else if (typeof value === "boolean" && !/^(aria|data)-/.test(name)) {
    node.toggleAttribute(name, value);
  } else {
    node.setAttribute(name, String(value));
  }
}

/** @param {Attributes[string]} style */
function cssOf(style) {
  const rules = Object.entries(style ?? {}).map(([property, value]) => `${property}: ${value}`);
  return rules.join("; ");
}
