// Text for the player to copy, and to send to a friend.

import { showDialog } from "./dialog.js";
import { el, say } from "./dom.js";
import { picker } from "./press.js";

/**
 * @param {() => void} select Selects what is to be copied.
 * @param {Record<string, string>} [attributes]
 */
export function copyButton(select, attributes) {
  const copy = () => {
    select();
    // A plain-HTTP page has no navigator.clipboard.
    const isCopied = document.execCommand("copy");
    if (isCopied) getSelection()?.removeAllRanges();
    say(element, isCopied ? "Copied" : "Copy it by hand");
  };
  const element = picker("Copy", copy, attributes);
  return element;
}

/** @param {string} url */
export function linkToCopy(url) {
  const input = el("input", { readonly: "", value: url, "aria-label": "The link" });
  const copy = copyButton(() => input.select());
  return el("div", { class: "copy" }, input, copy);
}

/**
 * A server's own address is the key to all of the host's records, so a link from there leaves it out.
 * @param {{ title: string, about: string, address: string }} link
 * @param {boolean} hasServer
 */
export function shareLink({ title, about, address }, hasServer) {
  const how = hasServer
    ? "A friend puts it at the end of the address of their own Oddsbox. Your address is your key, so it is left out."
    : "A friend needs nothing but the link.";
  const link = hasServer ? address : new URL(address, location.href).href;
  return showDialog(title, [el("p", {}, about), linkToCopy(link), el("p", { class: "muted" }, how)]);
}
