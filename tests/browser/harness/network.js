// Two machines on one cable: a pair of network namespaces that reach nothing else. It needs root.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromiumPath, launchBrowser } from "./browser.js";
import { atEnd } from "./clean-up.js";

function ip(command) {
  return execFileSync("ip", command.split(" "), { encoding: "utf8" });
}

function bringUp(machine, link) {
  // An IPv6 address would arrive a second or two later.
  ip(`-n ${machine.name} link set ${link} addrgenmode none`);
  ip(`-n ${machine.name} link set ${link} up`);
}

/** Chromium drops all its requests when the network changes, so the changes must be over first. */
async function settle(machine) {
  for (let tries = 0; tries < 100; tries++) {
    const links = JSON.parse(ip(`-n ${machine.name} -json link show type veth`));
    if (links.every((link) => link.operstate === "UP")) return;
    await sleep(100);
  }
  throw new Error(`the links of ${machine.name} did not come up`);
}

function addMachine(test, role, address) {
  const name = `oddsbox-${role}-${process.pid}`;
  ip(`netns add ${name}`);
  atEnd(test, () => ip(`netns delete ${name}`));
  ip(`-n ${name} link set lo up`);

  const prefix = ["ip", "netns", "exec", name];
  return {
    name,
    address,
    prefix,
    /** Playwright drives it through a pipe, which needs no network. */
    async launchBrowser() {
      const folder = mkdtempSync(join(tmpdir(), "oddsbox-machine-"));
      const launcher = join(folder, "chromium");
      writeFileSync(launcher, `#!/bin/sh\nexec ${prefix.join(" ")} "${chromiumPath()}" "$@"\n`, { mode: 0o755 });

      const browser = await launchBrowser(launcher);
      atEnd(test, async () => {
        await browser.close();
        rmSync(folder, { recursive: true });
      });
      return browser;
    },
  };
}

export async function twoMachines(test) {
  const laptop = addMachine(test, "laptop", "10.77.0.1");
  const phone = addMachine(test, "phone", "10.77.0.2");
  ip(`-n ${laptop.name} link add cable type veth peer name cable netns ${phone.name}`);
  for (const machine of [laptop, phone]) {
    ip(`-n ${machine.name} address add ${machine.address}/24 dev cable`);
    bringUp(machine, "cable");
  }

  // A second network, which the phone is not on, and which would come first but for the default route.
  ip(`-n ${laptop.name} link add other type veth peer name other-end`);
  ip(`-n ${laptop.name} address add 192.168.77.1/24 dev other`);
  bringUp(laptop, "other");
  bringUp(laptop, "other-end");
  ip(`-n ${laptop.name} route add default via ${phone.address}`);

  await settle(laptop);
  await settle(phone);
  return { laptop, phone };
}
