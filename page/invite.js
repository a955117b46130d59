// Gives a seat to a friend on another device.

/** @import { Seat } from "./seat.js" */
/** @import { Hello, Invitation, Link, Person } from "./types" */
import { ask } from "./api.js";
import { linkToCopy } from "./copy.js";
import { showDialog } from "./dialog.js";
import { el, fill, messageOf } from "./dom.js";
import { button } from "./press.js";

/**
 * @param {Seat} seat
 * @param {Hello} hello
 * @param {Person} [chosen] Who is to be invited, if that need not be asked.
 */
export function invite(seat, hello, chosen) {
  if (!hello.has_server) {
    const how = "To play from several phones, install the Oddsbox program on a computer and run:";
    return showDialog("Invite a friend", [
      el("p", {}, `Here, friends share this screen. ${how}`),
      el("code", {}, "oddsbox serve --listen 0.0.0.0"),
    ]);
  }

  const shown = el("div", { class: "stack invitation", "aria-live": "polite" });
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
  if (chosen) void choose(chosen);
  else fill(shown, question, el("div", { class: "row" }, ...seats));
  return showDialog("Invite a friend", [shown]);
}

/**
 * @param {string} name
 * @param {Invitation} invitation
 */
function invitation(name, { links, is_reachable }) {
  if (!is_reachable) {
    const advice =
      "For a phone, stop the server, start it as below, and press Invite again. The match is saved meanwhile.";
    return [
      el("p", {}, `${name}'s link works only on this computer.`),
      linkToCopy(links[0].url),
      el("p", { class: "warning" }, advice, el("code", {}, "oddsbox serve --listen 0.0.0.0")),
    ];
  }

  const code = el("img", { class: "qr", alt: `A QR code for ${name}'s link` });
  const copy = el("div");
  /** @param {Link} link */
  const draw = ({ url, qr }) => {
    code.src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
    fill(copy, linkToCopy(url));
  };
  draw(links[0]);

  const network = el("select", {}, ...links.map(({ label }) => el("option", {}, label)));
  network.addEventListener("change", () => draw(links[network.selectedIndex]));
  return [
    el("p", {}, `${name} scans this, or opens the link. It moves that seat alone.`),
    code,
    copy,
    links.length > 1 && el("label", {}, "If it does not open, try another network", network),
  ];
}
