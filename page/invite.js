// Gives a seat to a friend on another device.

/** @import { Seat } from "./seat.js" */
/** @import { Hello, Invitation, Link, Person } from "./types" */
import { ask } from "./api.js";
import { showDialog } from "./dialog.js";
import { el, fill, messageOf, say } from "./dom.js";
import { button, picker } from "./press.js";

/**
 * @param {Seat} seat
 * @param {Hello} hello
 */
export function invite(seat, hello) {
  if (!hello.has_server) {
    const how = "To play from several phones, install the Oddsbox program on a computer and run:";
    return showDialog("Invite a friend", [
      el("p", {}, `Here, friends share this screen. ${how}`),
      el("code", {}, "oddsbox serve --listen 0.0.0.0"),
    ]);
  }

  const shown = el("div", { class: "stack", "aria-live": "polite" });
  /** @param {Person} person */
  const choose = async ({ seat: number, name }) => {
    try {
      fill(shown, ...invitation(name, await ask({ ask: "invite", id: seat.id, seat: number }, seat.signal)));
    } catch (error) {
      fill(shown, el("p", { class: "bad" }, messageOf(error)));
    }
  };

  const people = seat.screen.host?.people ?? [];
  const seats = people.map((person) =>
    button(person.is_invited ? `${person.name} (invited)` : person.name, () => choose(person)),
  );
  const question = el("p", {}, "Who will play on a device of their own?");
  fill(shown, question, el("div", { class: "row" }, ...seats));
  return showDialog("Invite a friend", [shown]);
}

/**
 * @param {string} name
 * @param {Invitation} invitation
 */
function invitation(name, { links, is_reachable }) {
  const chosen = el("div", { class: "stack" });
  /** @param {Link} link */
  const draw = ({ url, qr }) => {
    const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
    fill(chosen, el("img", { class: "qr", src, alt: `A QR code for ${name}'s link` }), linkToCopy(url));
  };
  draw(links[0]);

  const network = el("select", {}, ...links.map(({ label }) => el("option", {}, label)));
  network.addEventListener("change", () => draw(links[network.selectedIndex]));

  const onlyHere = [
    "It works only on this computer. For phones, stop the server and start it again as below. The match is saved, so then press Invite again.",
    el("code", {}, "oddsbox serve --listen 0.0.0.0"),
  ];
  return [
    el("p", {}, `${name} scans this, or opens the link. It moves that seat alone.`),
    !is_reachable && el("p", { class: "warning" }, ...onlyHere),
    chosen,
    links.length > 1 && el("label", {}, "If it does not open, try another network", network),
  ];
}

/** @param {string} url */
export function linkToCopy(url) {
  const input = el("input", { readonly: "", value: url, "aria-label": "The link" });
  const copy = picker("Copy", () => {
    input.select();
    // A plain-HTTP page has no navigator.clipboard.
    say(copy, document.execCommand("copy") ? "Copied" : "Copy it by hand");
  });
  return el("div", { class: "copy" }, input, copy);
}
