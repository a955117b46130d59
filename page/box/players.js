// The dialog in which the host changes who plays Shut the Box.

/** @import { Child } from "../core/render.js" */
/** @import { Lineup, LineupPlayer } from "../types" */
/** @import { Box } from "./state.js" */
import { closeDialogs, confirm, openDialog } from "../core/dialog.js";
import { problemLine } from "../core/parts.js";
import { button, onEnter } from "../core/press.js";
import { el } from "../core/render.js";
import { attempt } from "../core/problems.js";
import { invite } from "../match/invite.js";

/** @typedef {{ box: Box, name: string, bot: string, problem: string }} State A newcomer is a bot, or has a name. */

/** @type {Record<LineupPlayer["place"], string | null>} */
const VERBS = { playing: "Leave", joining: "Cancel", leaving: "Stay", left: "Come back", out: null };

/** @param {Box} box */
export async function changePlayers(box) {
  const state = { box, name: "", bot: "", problem: "" };
  await openDialog(
    "Who is playing?",
    () => view(state),
    (close) =>
      button("Done", async () => (!hasNewcomer(state) || (await join(state))) && close("Done"), { autofocus: true }),
  );
  if (!hasNewcomer(state) || box.seat.signal.aborted) return;

  // It was closed by Back or Escape.
  const name = state.bot || state.name;
  const asked = { question: "Add the newcomer?", consequence: box.board.lineup?.note ?? "", yes: "Join" };
  if (await confirm(asked, "No")) await box.seat.send({ do: "join", name });
}

/** @param {State} state */
function hasNewcomer({ box, name, bot }) {
  return box.board.lineup !== null && (bot !== "" || name.trim() !== "");
}

/** @param {State} state Says whether they have joined. */
async function join(state) {
  await attempt(state, () => state.box.seat.attempt({ do: "join", name: state.bot || state.name }));
  if (!state.problem) Object.assign(state, { name: "", bot: "" });
  return !state.problem;
}

/** @type {(state: State, player: LineupPlayer) => Promise<void>} */
async function changePlace(state, { name, place, leaving }) {
  const { seat } = state.box;
  if (leaving && !(await confirm(leaving))) return;

  const isIn = place === "playing" || place === "joining";
  await attempt(state, () => seat.attempt({ do: isIn ? "leave" : "join", name }));
}

/** @param {State} state */
function view(state) {
  const { lineup } = state.box.board;
  if (!lineup) return el("p", {}, "The match is over.");

  const rows = lineup.players.map((player) => row(state, player));
  const note = el("p", { class: "muted" }, lineup.note);
  return [newcomer(state, lineup), problemLine(state.problem), el("ul", { class: "lineup" }, rows), note];
}

/** @type {(state: State, lineup: Lineup) => Child} */
function newcomer(state, { bots }) {
  const submit = () => join(state);
  const name = el("input", {
    "aria-label": "The newcomer's name",
    placeholder: "Name",
    autocomplete: "off",
    hidden: state.bot !== "",
    value: state.name,
    oninput: ({ target }) => Object.assign(state, { name: target.value, problem: "" }),
    onkeydown: onEnter(submit),
  });

  const kind = el(
    "select",
    { "aria-label": "The newcomer is a", value: state.bot, onchange: ({ target }) => (state.bot = target.value) },
    [{ value: "", label: "Person" }, ...bots].map(({ value, label }) => el("option", { value }, label)),
  );
  return el("div", { class: "newcomer" }, name, kind, button("Join", submit));
}

/** @type {(state: State, player: LineupPlayer) => Child} */
function row(state, player) {
  const { seat } = state.box;
  const { name, called, place, status } = player;
  const verb = VERBS[place];
  const person = seat.screen.host?.people.find((one) => one.name === name);
  const sendInvitation = () => {
    closeDialogs();
    return invite(seat, person);
  };

  const mayInvite = seat.hello.has_server && place === "playing" && person !== undefined && !person.is_invited;
  return el(
    "li",
    { key: name },
    el("p", { class: "grow" }, called, status && el("small", {}, status)),
    mayInvite && button("Invite", sendInvitation, { class: "small", "aria-label": `Invite ${name}` }),
    verb && button(verb, () => changePlace(state, player), { class: "small", "aria-label": `${verb}: ${called}` }),
  );
}
