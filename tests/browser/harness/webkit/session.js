// WebKitGTK's MiniBrowser, and the WebDriver session that steers it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { freePort } from "../proxy.js";
import { PATIENCE_MS, until } from "../until.js";

/** The toolbar would otherwise keep the window wider than a phone. */
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px; }";

function miniBrowser() {
  const files = execFileSync("dpkg", ["-L", "libwebkit2gtk-4.1-0"], { encoding: "utf8" }).split("\n");
  return files.find((path) => path.endsWith("/MiniBrowser"));
}

/** WebKit learns what its user prefers from GTK. */
function writeSettings(folder, { reducedMotion }) {
  const settings = `[Settings]\ngtk-enable-animations=${reducedMotion !== "reduce"}\n`;
  mkdirSync(join(folder, "gtk-3.0"));
  writeFileSync(join(folder, "gtk-3.0", "settings.ini"), settings);
  writeFileSync(join(folder, "gtk-3.0", "gtk.css"), NARROW_TOOLBAR);
}

async function call(url, body) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(2 * PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** `options` are those of a Playwright context. `faults` collects uncaught errors and breaches of the content policy. */
export async function openSession({ folder, display, gateway }, options, faults) {
  writeSettings(folder, options);
  const env = {
    ...process.env,
    DISPLAY: display.name,
    XDG_CONFIG_HOME: folder,
    GTK_THEME: options.colorScheme === "dark" ? "Adwaita:dark" : "Adwaita",
    TZ: options.timezoneId ?? process.env.TZ,
  };

  // The driver cannot choose a port by itself.
  const port = await freePort();
  const flags = ["--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("WebKitWebDriver", flags, { env, stdio: ["ignore", "pipe", "ignore"], detached: true });
  await once(driver, "spawn");
  createInterface(driver.stdout).on("line", (line) => {
    if (/CONSOLE (JS|SECURITY) ERROR/.test(line)) faults.push(line);
  });

  const address = `http://127.0.0.1:${port}`;
  await until("the driver listens", () => call(`${address}/status`).then(Boolean, () => false));
  const args = ["--automation", "--enable-write-console-messages-to-stdout=true"];
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary: miniBrowser(), args },
    proxy: { proxyType: "manual", httpProxy: gateway.address, sslProxy: gateway.address },
  };
  const { sessionId } = await call(`${address}/session`, { capabilities: { alwaysMatch } });

  return {
    /** A command with no body only asks. */
    send: (command, body) => call(`${address}/session/${sessionId}/${command}`, body),
    // The browser is in the driver's process group, and goes with it.
    close: () => process.kill(-driver.pid, "SIGKILL"),
  };
}
