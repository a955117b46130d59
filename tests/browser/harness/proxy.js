// nginx on loopback, as a reverse proxy that adds HTTPS and a folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { atEnd } from "./clean-up.js";
import { stopProcess } from "./program.js";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The settings of a server that has this `location` block. */
export function serverWith({ port, isSecure, location }) {
  const certificate = "ssl_certificate games.crt; ssl_certificate_key games.key;";
  return `server { listen 127.0.0.1:${port} ${isSecure ? "ssl" : ""}; ${certificate} ${location} }`;
}

/** `server` is nginx's own block. It may use `games.crt`, which is self-signed, and `games.key`. */
export async function startProxy(test, server) {
  const folder = mkdtempSync(join(tmpdir(), "oddsbox-proxy-"));
  const certify =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout games.key -out games.crt";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "pipe" });

  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const settings = `daemon off; master_process off; pid pid; error_log stderr notice; events {}
    http {
      access_log off; ${scratch.join(" ")}
      ${server}
    }`;
  writeFileSync(join(folder, "nginx.conf"), settings);

  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(nginx, "spawn");
  atEnd(test, async () => {
    await stopProcess(nginx);
    rmSync(folder, { recursive: true });
  });

  // It says which system it runs on only after it has opened its port.
  const said = [];
  await new Promise((resolve, reject) => {
    const log = createInterface(nginx.stderr);
    log.on("line", (line) => (line.includes("OS:") ? resolve() : said.push(line)));
    log.on("close", () => reject(new Error(`nginx did not start:\n${said.join("\n")}`)));
  });
}
