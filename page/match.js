// A match of either table game: keeps in step with the server, and sends this browser's moves.

/** @import { GameView, Seat, State } from "./types" */
import { commandId, persist, post, request } from "./api.js";
import { boxView } from "./box.js";
import { ask, button, el, fill, say, sentence } from "./dom.js";
import { quackeyView } from "./quackey.js";
import { play } from "./sound.js";

/**
 * @param {string} id
 * @param {number | null} guest The guest's seat, or null for the host, who may move any.
 * @param {AbortSignal} signal
 */
export async function match(id, guest, signal) {
  const path = `matches/${id}`;
  const problem = el("p", { class: "bad centred", role: "alert" });
  const notice = el("p", { class: "bad centred", role: "status" });
  const offline = () => say(notice, "The server is not answering. Your seat is kept; trying again…");
  /** @type {State} */
  let state = await persist(() => request(path, { signal }), signal, offline);
  let sending = Promise.resolve();

  function asked() {
    const { prompt } = state.view;
    return prompt && (guest === null || prompt.seat === guest || prompt.ask === "again") ? prompt : null;
  }

  /** @param {Record<string, unknown>} command */
  async function deliver(command) {
    /** @type {{ doubt?: string }} */
    const { doubt } = await persist(() => post(`${path}/commands`, command), signal, offline);
    if (doubt && (await ask("The coach", [el("p", {}, doubt)], ["Think again", "Do it anyway"])) === "Do it anyway") {
      await deliver({ ...command, sure: true });
    }
  }

  /** @type {Seat["send"]} */
  function send(action) {
    const person = state.view.settings.players.findIndex((name) => !name.startsWith("bot:"));
    const command = { ...action, seat: guest ?? state.view.prompt?.seat ?? person, id: commandId() };
    say(problem, "");
    // One at a time, so that words typed quickly arrive in order.
    sending = sending
      .then(() => deliver(command))
      .catch((error) => {
        say(problem, sentence(error));
        play("bad");
      });
    return sending;
  }

  const undo = button("Undo", () => send({ do: "undo" }));
  const seat = { id, guest, asked, send, signal, problem, undo };
  const view = /** @type {GameView<unknown>} */ (
    state.view.settings.game === "box" ? boxView(seat) : quackeyView(seat)
  );
  const rules = el("p", { class: "muted" });

  function show() {
    const { seed, settings, last_entry } = state.view;
    undo.hidden = last_entry === null || (guest ?? last_entry) !== last_entry;
    say(rules, `${state.words.rules} · ${guest === null ? `seed ${seed}` : `you are ${settings.players[guest]}`}`);
    say(notice, state.warning ? sentence(state.warning) : "");
    view.update(state);
  }

  async function follow() {
    while (!signal.aborted) {
      state = await persist(
        () => request(`${path}?version=${state.version}&seen=${state.seen}`, { signal }),
        signal,
        offline,
      );
      show();
    }
  }

  show();
  follow().catch((error) => say(notice, sentence(error)));
  // If this fails, the server lets the match go by itself a minute later.
  if (guest === null)
    signal.addEventListener("abort", () => location.hash.includes(id) || post(`${path}/leave`, {}).catch(() => null));

  const tools = [
    guest === null && button("Invite", () => invite(path, state)),
    button("Rules", () =>
      ask(
        "How to play",
        state.words.how_to_play.map((rule) => el("p", {}, rule)),
      ),
    ),
    el("a", { class: "button", href: `#/review/${id}` }, "Review"),
  ];
  const heading = el(
    "div",
    { class: "row" },
    el("div", { class: "grow" }, el("h1", {}, state.words.title), rules, notice),
    el("div", { class: "row tools" }, ...tools),
  );
  return el("div", { class: "stack" }, heading, view.element);
}

/**
 * @param {string} path
 * @param {State} state
 */
function invite(path, state) {
  const shown = el("div", { class: "stack", "aria-live": "polite" });

  /** @param {number} seat */
  async function show(seat) {
    /** @type {{ url: string, qr: string, reachable: boolean }} */
    const { url, qr, reachable } = await post(`${path}/invites`, { seat });
    const name = state.view.settings.players[seat];
    fill(
      shown,
      el("img", {
        class: "qr",
        src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
        alt: `A QR code for ${name}'s link`,
      }),
      el("p", {}, `${name}'s link: `, el("a", { href: url, target: "_blank" }, url)),
      !reachable &&
        el(
          "p",
          { class: "bad" },
          "It works only on this computer. For phones, start the server with: oddsbox serve --listen 0.0.0.0",
        ),
    );
  }

  const seats = state.view.settings.players.map(
    (name, seat) =>
      !name.startsWith("bot:") &&
      button(name, () => show(seat).catch((error) => fill(shown, el("p", { class: "bad" }, sentence(error))))),
  );
  return ask("Invite a friend", [
    el("p", {}, "Choose a seat. Its link moves that seat alone."),
    el("div", { class: "row" }, ...seats),
    shown,
  ]);
}
