// Gives a seat to a friend on another device.

/** @import { Copyable } from "../core/copy.js" */
/** @import { Child } from "../core/render.js" */
/** @import { Invitation, Person } from "../types" */
/** @import { Seat } from "./seat.js" */
import { ask } from "../core/api.js";
import { linkToCopy } from "../core/copy.js";
import { confirm, showDialog } from "../core/dialog.js";
import { button } from "../core/press.js";
import { act, el } from "../core/render.js";
import { attempt } from "../core/problems.js";

/** @typedef {Invitation & { name: string, network: number, link: Copyable }} Invited */
/** @typedef {{ seat: Seat, isChoosing: boolean, invited: Invited | null, problem: string }} State */

const SERVE = el("code", {}, "oddsbox serve --listen 0.0.0.0");

/** @type {(seat: Seat, chosen?: Person) => unknown} It asks who is to be invited, unless that is given. */
export function invite(seat, chosen) {
  if (!seat.hello.has_server) {
    const how = "To play from several phones, install the Oddsbox program on a computer and run:";
    return showDialog("Invite a friend", () => [el("p", {}, `Here, friends share this screen. ${how}`), SERVE]);
  }

  /** @type {State} */
  const state = { seat, isChoosing: !chosen, invited: null, problem: "" };
  if (chosen) act(() => choose(state, chosen));
  return showDialog("Invite a friend", () =>
    el("div", { class: "stack invitation", "aria-live": "polite" }, view(state)),
  );
}

/** @type {(state: State, person: Person) => Promise<void>} */
function choose(state, { seat, name }) {
  return attempt(state, async () => {
    const invitation = await ask({ ask: "invite", id: state.seat.id, seat }, state.seat.signal);
    state.invited = { ...invitation, name, network: 0, link: { text: invitation.links[0].url } };
  });
}

/** @type {(state: State) => Child} */
function view(state) {
  if (state.problem) return el("p", { class: "bad" }, state.problem);
  if (state.invited) return state.invited.is_reachable ? codeView(state.invited) : localView(state.invited);

  const rows = state.seat.screen.host?.people.map((person) => {
    const { name, is_invited } = person;
    const look = { class: "small", "aria-label": `Withdraw ${name}'s invitation` };
    return el(
      "li",
      { key: name },
      button(is_invited ? `${name} (invited)` : name, () => choose(state, person), { class: "grow" }),
      is_invited && button("Withdraw…", () => withdraw(state, person), look),
    );
  });
  return (
    state.isChoosing && [el("p", {}, "Who will play on a device of their own?"), el("ul", { class: "invitees" }, rows)]
  );
}

/** @type {(state: State, person: Person) => Promise<void>} */
async function withdraw(state, { seat, to_withdraw }) {
  if (!(await confirm(to_withdraw))) return;
  await attempt(state, () => ask({ ask: "withdraw", id: state.seat.id, seat }, state.seat.signal));
}

/** @param {Invited} invited */
function localView({ name, link }) {
  const advice =
    "For a phone, stop the server, start it as below, and invite them again. The match is saved meanwhile.";
  const warning = el("p", { class: "warning" }, advice, SERVE);
  return [el("p", {}, `${name}'s link works only on this computer.`), linkToCopy(link), warning];
}

/** @param {Invited} invited */
function codeView(invited) {
  const { name, links, network, link } = invited;
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => {
    invited.network = target.selectedIndex;
    invited.link = { text: links[invited.network].url };
  };

  const options = links.map(({ label }, place) => el("option", { value: String(place) }, label));
  const networks = el("select", { value: String(network), onchange }, options);
  const src = `data:image/svg+xml,${encodeURIComponent(links[network].qr)}`;
  return [
    el("p", {}, `${name} scans this, or opens the link. It moves that seat alone.`),
    el("img", { class: "qr", src, alt: `A QR code for ${name}'s link` }),
    linkToCopy(link),
    links.length > 1 && el("label", {}, "If it does not open, try another network", networks),
  ];
}
