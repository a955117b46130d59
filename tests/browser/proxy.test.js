import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { seatGuest } from "./harness/guests.js";
import { button, press, see, seeNo, startMatch } from "./harness/player.js";
import { freePort, serverWith, startProxy } from "./harness/proxy.js";
import { NEEDS_SERVER, NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";

const KEEP_HOST = "proxy_set_header Host $http_host;";
const HOSTING = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
const FROM_THE_MANUAL = HOSTING.split("```nginx")[1].split("```")[0];
const PROXIES = [
  {
    kind: "a forwarded port",
    scheme: "http",
    folder: "",
    server: (port, to) => serverWith({ port, location: `location / { proxy_pass ${to}; ${KEEP_HOST} }` }),
  },
  {
    kind: "HTTPS, taking its folder off",
    scheme: "https",
    folder: "/games",
    server: (port, to) => serverWith({ port, isSecure: true, location: `location /games/ { proxy_pass ${to}/; }` }),
  },
  {
    kind: "the manual sets it up",
    scheme: "https",
    folder: "/oddsbox",
    server: (port, to) => FROM_THE_MANUAL.replace("443", `127.0.0.1:${port}`).replace("http://127.0.0.1:7337", to),
  },
];

for (const { kind, scheme, folder, server } of PROXIES) {
  const needs = scheme === "https" ? NEEDS_SERVER_AND_CHROMIUM : NEEDS_SERVER;
  test(`host and guest play through nginx as ${kind}, and through a restart`, needs, async (t) => {
    const port = await freePort();
    const address = `${scheme}://localhost:${port}${folder}`;
    const room = await openRoom(t, { paced: true, flags: ["--public-url", address] });
    await startProxy(t, server(port, new URL(room.url).origin));

    const host = await room.visit({ ...LAPTOP, ignoreHTTPSErrors: true }, { url: room.publicUrl });
    await startMatch(host, "box", ["Bob", "Ann"], { seed: "3" });
    const guest = await seatGuest(room, host, "Bob", { ...PHONE, ignoreHTTPSErrors: true });
    assert.ok(guest.url().startsWith(`${address}/`), guest.url());

    await room.kill();
    await see(guest, "Reconnecting");
    await room.restart();
    await seeNo(guest, "Reconnecting");
    await press(button(guest, "Roll two dice"));
    await see(host, "Bob rolls");
  });
}

test("without --public-url, a forwarded port's refusal names that flag", NEEDS_SERVER, async (t) => {
  const room = await openRoom(t);
  const port = await freePort();
  const { origin, pathname } = new URL(room.url);
  await startProxy(t, serverWith({ port, location: `location / { proxy_pass ${origin}; ${KEEP_HOST} }` }));

  const response = await fetch(`http://127.0.0.1:${port}${pathname}`);
  assert.equal(response.status, 403);
  assert.match(await response.text(), /--public-url/);
});
