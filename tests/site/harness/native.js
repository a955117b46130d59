// The native program, with a data folder of its own. ODDSBOX names it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { atEnd } from "../../browser/harness/clean-up.js";
import { matchesOf } from "./records.js";
import { temporaryFolder } from "./site.js";

const PROGRAM = process.env.ODDSBOX ?? "target/debug/oddsbox";

export function nativeProgram(test) {
  const env = { ...process.env, ODDSBOX_HOME: temporaryFolder(test) };
  const run = (words, input = "") => execFileSync(PROGRAM, words, { env, input, encoding: "utf8", stdio: "pipe" });
  const exported = () => run(["export", "-"]);

  /** Plays Shut the Box with the choices that were made in `events`, and gives its own events. */
  async function repeatChoices(flags, events) {
    const child = spawn(PROGRAM, ["box", "--json", ...flags], { env, stdio: ["pipe", "pipe", "inherit"] });
    atEnd(test, () => child.kill());
    const isMove = (event) => event.type === "rolled" || event.type === "shut";
    const moves = events.filter(isMove);

    for await (const line of createInterface(child.stdout)) {
      const event = JSON.parse(line);
      assert.notEqual(event.type, "rejected", `the program's dice differ: ${line}`);
      if (isMove(event)) moves.shift();
      if (event.type !== "prompt") continue;

      if (moves.length === 0) child.stdin.end();
      else child.stdin.write(`${moves[0].tiles?.join(" ") ?? moves[0].dice.length}\n`);
    }
    return matchesOf(exported())[0];
  }

  return { run, exported, repeatChoices };
}
