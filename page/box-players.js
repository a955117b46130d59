// The dialog in which the host changes who plays Shut the Box.

/** @import { Seat } from "./seat.js" */
/** @import { Action, Hello, Lineup, LineupPlayer, Place } from "./types" */
import { closeDialogs, confirm, showDialog } from "./dialog.js";
import { el, fill, messageOf, say, show } from "./dom.js";
import { invite } from "./invite.js";
import { button } from "./press.js";

/** @type {Record<Place, { status: string, verb: string | null }>} */
const PLACES = {
  playing: { status: "", verb: "Leave" },
  joining: { status: "Joins after this round", verb: "Cancel" },
  leaving: { status: "Leaves after this round", verb: "Stay" },
  left: { status: "Has left", verb: "Come back" },
  out: { status: "Is out", verb: null },
};

/**
 * @param {Seat} seat
 * @param {Hello} hello
 */
export function playersDialog(seat, hello) {
  const list = el("ul", { class: "lineup" });
  const problem = el("p", { class: "bad", role: "alert" });
  const lineup = () => (seat.screen.board.game === "box" ? seat.screen.board.lineup : null);

  /**
   * Says whether the table took it.
   * @param {Action} action
   */
  async function attempt(action) {
    say(problem, "");
    try {
      await seat.attempt(action);
      return true;
    } catch (error) {
      say(problem, messageOf(error));
      return false;
    }
  }

  /** @param {LineupPlayer} player */
  async function change({ name, place }) {
    if (place === "playing" && !(await confirm(`Is ${name} leaving?`, lineup()?.on_leaving ?? "", "Leave"))) return;
    await attempt({ do: place === "playing" || place === "joining" ? "leave" : "join", name });
  }

  /** @param {LineupPlayer} player */
  function row(player) {
    const { name, place } = player;
    const { status, verb } = PLACES[place];
    const person = seat.screen.host?.people.find((one) => one.name === name);
    const sendInvitation = () => {
      closeDialogs();
      return invite(seat, hello, person);
    };

    const mayInvite = hello.has_server && place === "playing" && person !== undefined && !person.is_invited;
    return el(
      "li",
      {},
      el("p", { class: "grow" }, name, status && el("small", {}, status)),
      mayInvite && button("Invite", sendInvitation, { class: "small", "aria-label": `Invite ${name}` }),
      verb && button(verb, () => change(player), { class: "small", "aria-label": `${verb}: ${name}` }),
    );
  }

  /** @param {Lineup} lineup */
  function newcomer({ bots }) {
    const name = el("input", { "aria-label": "The newcomer's name", placeholder: "Name", autocomplete: "off" });
    const options = bots.map(({ value, label }) => el("option", { value }, label));
    const kind = el("select", { "aria-label": "The newcomer is a" }, el("option", { value: "" }, "Person"), ...options);
    const join = button("Join", async () => {
      if (await attempt({ do: "join", name: kind.value || name.value })) name.value = "";
    });

    kind.addEventListener("change", () => (name.hidden = kind.value !== ""));
    name.addEventListener("input", () => say(problem, ""));
    name.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
    return el("div", { class: "newcomer" }, name, kind, join);
  }

  function draw() {
    const players = lineup()?.players;
    if (!players) return fill(list, el("li", {}, "The match is over."));
    show(list, [players, seat.screen.host?.people], () => players.map(row));
  }

  function open() {
    const now = lineup();
    if (!now) return;
    say(problem, "");
    return showDialog(
      "Who is playing?",
      [newcomer(now), problem, list, el("p", { class: "muted" }, now.note)],
      ["Done"],
    );
  }

  return { draw, open, isOffered: () => lineup() !== null };
}
