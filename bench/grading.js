// Times `twenty-four check` on answers piped in, and reads its peak memory. Linux only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

/** One line out and its reply back. Named pipes let it block as a reward function does, with no event loop between. */
function roundTrips() {
  const folder = mkdtempSync(join(tmpdir(), "grading-"));
  const [asked, answered] = ["asked", "answered"].map((name) => {
    execFileSync("mkfifo", [join(folder, name)]);
    return openSync(join(folder, name), "r+");
  });
  const flags = ["check", "-", "--json", "--fields", "hand=nums,answer=reply"];
  const child = spawn("target/release/twenty-four", flags, { stdio: [asked, answered, "inherit"] });
  const buffer = Buffer.alloc(4_096);
  /** @type {number[]} */
  const times = [];
  for (let row = 0; row < 20_000; row++) {
    const nums = allFour[row % allFour.length];
    const reply = `<answer>(${nums[0]}+${nums[1]})*${nums[2]}-${nums[3]}</answer>`;
    const start = performance.now();
    writeSync(asked, `${JSON.stringify({ nums, reply })}\n`);
    readSync(answered, buffer);
    times.push(performance.now() - start);
  }
  child.kill();
  rmSync(folder, { recursive: true });
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)].toFixed(3));
  console.log(`Round trip: median ${median} ms, and 99% within ${slow} ms`);
}

roundTrips();
