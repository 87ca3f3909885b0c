// Times `twenty-four targets` on every Countdown selection, beside a plain C census if there is one.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { median } from "./median.js";

const BASELINE = "../shared/baseline/countdown-census.c";
const [LIST, OUTPUT, CENSUS] = ["selections.txt", "targets.csv", "census"].map(
  (name) => `target/release/${name}`,
);
const ROUNDS = 5;

/** Every different choice of `size` tiles. @param {number[]} tiles @param {number} size @returns {number[][]} */
function selections(tiles, size) {
  if (size === 0) return [[]];
  return tiles.flatMap((tile, at) =>
    tile === tiles[at - 1] ? [] : selections(tiles.slice(at + 1), size - 1).map((rest) => [tile, ...rest]),
  );
}

/** Seconds on the processors, which other work on the machine disturbs least, and on the clock. @param {string} command */
function time(command) {
  const script = `TIMEFORMAT="%U %S %R"; time ${command} > ${OUTPUT}`;
  const { status, stderr } = spawnSync("bash", ["-c", script], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  const [user, system, clock] = stderr.split(" ").map(Number);
  return { cpu: user + system, clock };
}

/** The number of hands, and of targets between them. @param {string} csv */
function totals(csv) {
  const rows = csv.trim().split("\n").slice(1);
  return `${rows.length} ${rows.reduce((sum, row) => sum + Number(row.split(",")[1]), 0)}`;
}

const small = Array.from({ length: 20 }, (_, at) => 1 + Math.floor(at / 2));
const hands = selections([...small, 25, 50, 75, 100], 6);
writeFileSync(LIST, ["cards", ...hands.map((hand) => hand.join(" "))].join("\n"));

const ours = `target/release/twenty-four targets ${LIST} --rules countdown --from 101 --to 999`;
const sides = [
  { name: "ours, one thread", command: `${ours} --threads 1`, read: totals },
  { name: "ours, every core", command: ours, read: totals },
];
if (existsSync(BASELINE)) {
  execFileSync("cc", ["-O2", BASELINE, "-o", CENSUS]);
  sides.push({ name: "C, one thread", command: CENSUS, read: (text) => text.trim() });
} else {
  console.log(`${BASELINE} is absent, so ours is timed alone.`);
}

const rounds = Array.from({ length: ROUNDS }, () =>
  sides.map(({ command, read }) => ({ ...time(command), found: read(readFileSync(OUTPUT, "utf8")) })),
);
for (const [side, { name }] of sides.entries()) {
  const runs = rounds.map((round) => round[side]);
  const [cpu, clock] = [runs.map((run) => run.cpu), runs.map((run) => run.clock)].map((times) =>
    median(times).toFixed(2),
  );
  console.log(`${name}: ${cpu} s of CPU, ${clock} s on the clock; hands and targets: ${runs[0].found}`);
}
if (new Set(rounds.flat().map((run) => run.found)).size > 1) throw new Error("the totals differ");
