// Times `twenty-four check` on answers piped in, and reads its peak memory. Linux only.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { allFour } from "./hands.js";

/** @param {number} count */
async function grade(count) {
  const start = performance.now();
  const child = spawn("target/release/twenty-four", ["check", "-"], { stdio: ["pipe", "ignore", "inherit"] });
  child.stdin.write("cards,answer\n");
  for (let row = 0; row < count; row++) {
    const [a, b, c, d] = allFour[row % allFour.length];
    if (!child.stdin.write(`${a} ${b} ${c} ${d},(${a}+${b})*${c}-${d}\n`)) await once(child.stdin, "drain");
  }
  // All but a pipe's worth has been read, and the process is still there to ask.
  const peak = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
  child.stdin.end();
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`the command exited with ${status}`);
  const seconds = (performance.now() - start) / 1000;
  console.log(`${count} answers: ${seconds.toFixed(1)} s, ${(Number(peak) / 1024).toFixed(1)} MB`);
}

for (const count of [100_000, 1_000_000]) await grade(count);
