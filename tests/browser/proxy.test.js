import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./harness/browser.js";
import { seatGuest } from "./harness/guests.js";
import { button, press, see, seeNo, startMatch } from "./harness/player.js";
import { freePort, startProxy } from "./harness/proxy.js";
import { NEEDS_SERVER, NEEDS_SERVER_AND_CHROMIUM, openRoom } from "./harness/room.js";

const KEEP_HOST = "proxy_set_header Host $http_host;";
const PROXIES = [
  { kind: "a forwarded port", scheme: "http", folder: "", pass: (to) => `proxy_pass ${to}; ${KEEP_HOST}` },
  { kind: "HTTPS, taking its folder off", scheme: "https", folder: "/games", pass: (to) => `proxy_pass ${to}/;` },
];

for (const { kind, scheme, folder, pass } of PROXIES) {
  const needs = scheme === "https" ? NEEDS_SERVER_AND_CHROMIUM : NEEDS_SERVER;
  test(`host and guest play through nginx as ${kind}, and through a restart`, needs, async (t) => {
    const port = await freePort();
    const address = `${scheme}://localhost:${port}${folder}`;
    const room = await openRoom(t, { paced: true, flags: ["--public-url", address] });
    const location = `location ${folder}/ { ${pass(new URL(room.url).origin)} }`;
    await startProxy(t, { port, isSecure: scheme === "https", location });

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
  await startProxy(t, { port, isSecure: false, location: `location / { proxy_pass ${origin}; ${KEEP_HOST} }` });

  const response = await fetch(`http://127.0.0.1:${port}${pathname}`);
  assert.equal(response.status, 403);
  assert.match(await response.text(), /--public-url/);
});
