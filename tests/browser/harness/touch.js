// Which devices are played by touch. WebKitGTK does not tell its pages.

export const touchscreens = new WeakSet();

export function hasTouch(page) {
  return touchscreens.has(page.context());
}
