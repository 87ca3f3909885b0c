// Times both solvers as wasm in this one process, and ours alone on the hands that stretch it.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { allFour } from "./hands.js";
import { median } from "./median.js";

/**
 * @typedef {(cards: Int32Array, size: number, target: number) => number} Solve
 * @typedef {{ ours: Solve, peer: Solve, job: (address: string) => Float64Array, nearest: (address: string) => number, memory: WebAssembly.Memory }} Solvers
 */

const built = new URL("target/module/twenty_four_bench.js", import.meta.url);
const module = new WebAssembly.Module(readFileSync(new URL("twenty_four_bench_bg.wasm", built)));
let instances = 0;

/** A new instance, whose memory starts small and only grows. @returns {Promise<Solvers>} */
async function instantiate() {
  const glue = await import(`${built.href}?${instances++}`);
  return { ...glue, memory: glue.initSync({ module }).memory };
}

async function compare() {
  const cases = [
    { name: "all-four", hands: allFour, target: 24, rounds: 21 },
    { name: "six-dense", hands: [[1, 2, 3, 4, 5, 6]], target: 24, rounds: 41 },
    { name: "six-sparse", hands: [[25, 50, 75, 100, 3, 6]], target: 952, rounds: 41 },
    { name: "seven-sparse", hands: [[2, 3, 5, 7, 11, 13, 17]], target: 9001, rounds: 5 },
  ];
  for (const { name, hands, target, rounds } of cases) {
    const cards = Int32Array.from(hands.flat());
    const sides = [(await instantiate()).ours, (await instantiate()).peer].map((solve) => ({
      solve: () => solve(cards, hands[0].length, target),
      /** @type {number[]} */ times: [],
    }));
    const counts = sides.map((side) => side.solve());
    for (let round = 0; round < rounds; round++) {
      for (const side of sides) {
        const start = performance.now();
        side.solve();
        side.times.push(performance.now() - start);
      }
    }
    const [ours, peer] = sides.map((side) => median(side.times));
    console.log(
      `${name}: ours ${ours.toFixed(2)} ms (${counts[0]} solutions), peer ${peer.toFixed(2)} ms (${counts[1]})`,
    );
    console.log(`ratio ${name} ${(peer / ours).toFixed(1)}`);
  }
}

/** @param {string} query */
async function timeAndMemory(query) {
  const solvers = await instantiate();
  const runs = [solvers.job(`?cards=${query}`)];
  const peak = solvers.memory.buffer.byteLength / 2 ** 20;
  while (runs.length < 5 && runs[0][1] < 2000) runs.push(solvers.job(`?cards=${query}`));
  const [first, done, count] = [0, 1, 2].map((column) => median(runs.map((run) => run[column])));
  const earliest = count > 0 ? `first ${first.toFixed(2)} ms, ` : "";
  console.log(
    `${query}: ${count} solutions, ${earliest}all ${done.toFixed(2)} ms, peak ${peak.toFixed(0)} MB`,
  );
}

async function slowestWithExtras() {
  const { job } = await instantiate();
  const runs = allFour.map((hand) => ({ hand, times: job(`?cards=${hand}&ops=pow,root,log,sqrt,fact`) }));
  for (const [column, name] of ["first solution", "all solutions"].entries()) {
    const timed = runs.filter(({ times }) => !Number.isNaN(times[column]));
    const { hand, times } = timed.reduce((a, b) => (a.times[column] > b.times[column] ? a : b));
    console.log(`all five extras, slowest to ${name}: ${hand.join(" ")}, ${times[column].toFixed(0)} ms`);
  }
}

/** @param {string} query */
async function timeNearest(query) {
  const { nearest, memory } = await instantiate();
  const start = performance.now();
  const count = nearest(`?cards=${query}`);
  const [time, peak] = [performance.now() - start, memory.buffer.byteLength / 2 ** 20];
  console.log(`${query}: ${count} nearest in ${time.toFixed(0)} ms, peak ${peak.toFixed(0)} MB`);
}

console.log(`Node ${process.version} on ${cpus()[0].model}`);
const parts = process.argv.length > 2 ? process.argv.slice(2) : ["ratios", "sizes", "extras", "nearest"];
if (parts.includes("ratios")) await compare();
if (parts.includes("sizes")) {
  for (const query of [
    "2,4,8,10",
    "1,2,3,4,5",
    "1,2,3,4,5,6",
    "1,2,3,4,5,6,7",
    "9999,9973,8191,7919,6007,5003,4001",
    "0,1,2,3,4,5,6&target=0",
    "0,9973,8191,7919,6007,5003,4001&target=0",
    "0,9973,-8191,7919,-6007,5003,-4001&target=0",
    "0,5,-5,7919,6007,5003,4001&target=0&rules=countdown&fractions=on&negatives=on",
  ]) {
    await timeAndMemory(query);
  }
}
if (parts.includes("extras")) await slowestWithExtras();
if (parts.includes("nearest")) {
  for (const query of [
    "1,1,1,1,1,1,1&target=100",
    "2,3,5,7,11,13,17&target=999983",
    "9999,9973,8191,7919,6007,5003,4001&target=999983",
    "9999/97,9973/89,-8191/83,7919/79,6007/73,-5003/71,4001/100&target=999983",
    "0,9973,-8191,7919,-6007,5003,-4001&target=1",
  ]) {
    await timeNearest(query);
  }
}
