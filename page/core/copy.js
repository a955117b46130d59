// Text for the player to copy, and to send to a friend.

/** @import { Attributes, Child } from "./render.js" */
import { linkTo } from "./address.js";
import { showDialog } from "./dialog.js";
import { picker } from "./press.js";
import { el } from "./render.js";

/** @typedef {{ text: string, outcome?: string }} Copyable */

/** @type {(state: Copyable, selector: string, attributes?: Attributes) => Child} The selector finds its text. */
export function copyButton(state, selector, attributes) {
  return picker(state.outcome ?? "Copy", () => copy(state, selector), attributes);
}

/** @type {(state: Copyable, selector: string) => void} */
function copy(state, selector) {
  const source = document.querySelector(selector);
  if (source instanceof HTMLInputElement) source.select();
  else if (source) getSelection()?.selectAllChildren(source);

  // A plain-HTTP page has no navigator.clipboard.
  const isCopied = document.execCommand("copy");
  if (isCopied) getSelection()?.removeAllRanges();
  state.outcome = isCopied ? "Copied" : "Copy it by hand";
}

/** @param {Copyable} link */
export function linkToCopy(link) {
  const input = el("input", { readonly: true, value: link.text, "aria-label": "The link" });
  return el("div", { class: "copy" }, input, copyButton(link, ".copy input"));
}

/** @param {string} usual What is true of a link to this site, if friends can reach it. */
export function adviceOnLink(usual) {
  const isOnThisComputer = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return isOnThisComputer ? "This site runs on your own computer, so the link opens nowhere else." : usual;
}

/**
 * A server's own address is the key to all of the host's records, so a link from there leaves it out.
 * @param {{ title: string, about: string, address: string }} link
 * @param {boolean} hasServer
 */
export function shareLink({ title, about, address }, hasServer) {
  const how = hasServer
    ? "A friend puts it at the end of the address of their own Oddsbox. Your address is your key, so it is left out."
    : adviceOnLink("A friend needs nothing but the link.");
  const link = { text: hasServer ? address : linkTo(address) };
  return showDialog(title, () => [el("p", {}, about), linkToCopy(link), el("p", { class: "muted" }, how)]);
}
