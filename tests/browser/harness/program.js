// The Oddsbox program, with a data folder of its own. ODDSBOX names it.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { atEnd } from "./clean-up.js";

const PROGRAM = process.env.ODDSBOX ?? "target/debug/oddsbox";

export async function stopProcess(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

/** `run` is for commands that answer once, and `play` types lines. `file` gives a path that lasts as long as the test. */
export function programAlone(test) {
  const folder = mkdtempSync(join(tmpdir(), "oddsbox-"));
  atEnd(test, () => rmSync(folder, { recursive: true }));
  const env = { ...process.env, ODDSBOX_HOME: join(folder, "data") };
  const run = (...words) => promisify(execFile)(PROGRAM, words, { env });
  const play = (typed, ...words) => {
    const running = run(...words);
    running.child.stdin.end(typed);
    return running;
  };
  return { run, play, file: (name) => join(folder, name) };
}

/** `prefix` is a command to run the server under. */
export async function serveProgram({ paced = false, listen = "127.0.0.1:0", flags = [], prefix = [] } = {}) {
  const home = mkdtempSync(join(tmpdir(), "oddsbox-"));
  const env = { ...process.env, ODDSBOX_HOME: home };
  let child;

  async function start(address) {
    const pacing = paced ? [] : ["--no-animation"];
    const serve = ["serve", "--listen", address, "--no-open", "--json", ...pacing, ...flags];
    const [command, ...rest] = [...prefix, PROGRAM, ...serve];
    child = spawn(command, rest, { env, stdio: ["ignore", "pipe", "inherit"] });
    await once(child, "spawn");

    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (line === undefined) throw new Error("the server ended before it gave its address");
    return JSON.parse(line);
  }

  const { url, public_url } = await start(listen);
  return {
    url,
    publicUrl: public_url,
    home,
    run: (...words) => promisify(execFile)(PROGRAM, words, { env }),
    kill: () => stopProcess(child),
    restart: () => start(listen.replace(/\d+$/, new URL(url).port)),
    async close() {
      await stopProcess(child);
      rmSync(home, { recursive: true });
    },
  };
}
