// Times the release build in Chromium. Every clock is read inside the page.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { answerTo } from "../tests/browser/support/answers.js";
import { SET, handIn } from "../tests/browser/support/hand-in.js";
import { serve } from "../tests/browser/support/server.js";
import { allFour } from "./hands.js";
import { median } from "./median.js";
import { tenYears } from "./ten-years.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 5;
/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms round trip. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const site = await serve("dist", { gzip: true });
const executablePath = process.env.CHROMIUM || undefined;
const browser = await chromium.launch({ executablePath });

/**
 * Runs `measure` in a browser profile that has never seen the app.
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 */
async function inNewProfile(measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-GB" });
  await page.addInitScript(installHelpers);
  const result = await measure(page);
  await page.close();
  return result;
}

function installHelpers() {
  window.enter = (selector, text) => {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(selector));
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  window.laidOut = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector(selector)?.getBoundingClientRect()) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  window.press = async (selector) => {
    await window.laidOut(selector);
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  };
  window.firstSolution = window.laidOut("[data-expr], [data-testid=card]");
}

/** @param {Page} page @param {string} address */
async function open(page, address) {
  await page.goto(site.url + address);
  await page.locator("header nav").waitFor();
}

/** @param {Page} page @param {number[][]} hands */
function typeHands(page, hands) {
  return page.evaluate(async (hands) => {
    const times = [];
    for (const hand of hands) {
      window.enter("#hand", hand.slice(0, 3).join(" "));
      // The gap between a fast typist's keys.
      await new Promise((resolve) => setTimeout(resolve, 80));
      const start = performance.now();
      window.enter("#hand", hand.join(" "));
      times.push((await window.laidOut("[data-state=unsolvable], [data-expr]")) - start);
    }
    return times;
  }, hands);
}

/** @param {Page} page */
async function keystrokes(page) {
  await open(page, "#/solve");
  const times = await typeHands(page, allFour);
  const inFrame = times.filter((time) => time <= 16).length / times.length;
  console.log(
    `keystroke to list: median ${median(times).toFixed(1)} ms, ${(100 * inFrame).toFixed(1)}% within 16 ms`,
  );
  // Tells a hand that is slow from a moment when the machine was.
  const slowest = [...allFour.keys()].sort((a, b) => times[b] - times[a]).slice(0, 30);
  const retimed = [];
  for (const at of slowest) retimed.push(median(await typeHands(page, Array(9).fill(allFour[at]))));
  console.log(`the 30 slowest hands again: worst median ${Math.max(...retimed).toFixed(1)} ms`);
}

/** @param {Page} page */
async function atlas(page) {
  await open(page, "#/teach");
  // Long enough to read the screen, while the worker gets ready.
  await page.waitForTimeout(1_500);
  return page.evaluate(async () => {
    const start = performance.now();
    location.hash = "#/atlas";
    return (await window.laidOut(".report")) - start;
  });
}

/** @param {Page} page @param {string} address */
async function visits(page, address) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const visit = async () => {
    await page.goto(site.url + address);
    return page.evaluate(() => window.firstSolution);
  };
  const cold = await visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`${site.url}icon.svg`);
  return { cold, repeat: await visit() };
}

/** @param {Page} page */
async function memory(page) {
  await open(page, "#/play");
  for (let played = 500; played <= 3000; played += 500) {
    await page.evaluate(async () => {
      for (let hand = 0; hand < 500; hand++) {
        await window.press("[data-testid=give-up]");
        await window.laidOut("[data-expr]");
        window.enter("#answer", document.querySelector("[data-expr]")?.getAttribute("data-expr") ?? "");
        await window.press("[data-testid=next]");
        await new Promise(requestAnimationFrame);
      }
    });
    console.log(`after ${played} hands: ${await memoryInUse(page)}`);
  }
}

/** Goes through every screen of a set and of the records, again and again. @param {Page} page */
async function memoryOfSets(page) {
  await open(page, handIn("Ada", ["8/(3-8/3)", "1+2+3+4"]));
  await page.locator(".markbook").waitFor();
  for (let rounds = 100; rounds <= 400; rounds += 100) {
    await page.evaluate(async (set) => {
      /** @param {string} screen @param {string} selector */
      const visit = (screen, selector) => {
        location.hash = `#/${screen}?${set}`;
        return window.laidOut(selector);
      };
      for (let round = 0; round < 100; round++) {
        await visit("hands", ".set-hands .muted:not(:empty)");
        await visit("worksheet", ".answers");
        await visit("assign", ".qr-code");
        await visit("results", ".markbook");
        await visit("teach", ".kept-set");
        await visit("class", "[data-testid=roster-input]");
        await visit("settings", "[data-testid=backup-download]");
        await visit("project", ".slide");
        for (let press = 0; press < 15; press++) await window.press(".onward");
        await window.press(".rest .button");
        await visit("set", ".homework .hand");
        for (let hand = 0; hand < 3; hand++) {
          await window.press("[data-testid=give-up]");
          await window.press("[data-testid=next]");
        }
        await window.press(".rest > .quiet");
        await window.press("dialog .danger");
      }
    }, SET);
    console.log(`after ${rounds} rounds of a set's screens: ${await memoryInUse(page)}`);
  }
}

/** @param {Page} page */
async function memoryInUse(page) {
  const wasmBytes = await page.evaluate(async () => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const glue = files.filter((name) => /\/(game|app)\.js$/.test(name)).pop() ?? "";
    return (await (await import(glue)).default()).memory.buffer.byteLength;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const [wasm, heap] = [wasmBytes, usedSize].map((bytes) => (bytes / 2 ** 20).toFixed(1));
  return `wasm ${wasm} MB, JavaScript heap ${heap} MB, ${nodes} DOM nodes`;
}

/** @param {Page} page */
async function marking(page) {
  const hands = allFour.filter((hand, at) => at % 13 === 0 && answerTo(hand)).slice(0, 100);
  const answers = hands.map((hand, at) => (at % 4 ? String(answerTo(hand)) : hand.join("+")));
  const links = Array.from({ length: 40 }, (_, pupil) =>
    handIn(`Pupil ${pupil}`, answers, `hands=${hands.join("_")}`),
  );
  await open(page, "#/results");
  return page.evaluate(async (text) => {
    await window.laidOut("textarea");
    const start = performance.now();
    window.enter("textarea", text);
    return (await window.laidOut("tbody tr:nth-child(40) td:nth-child(103)")) - start;
  }, links.join("\n"));
}

/** @param {Page} page @param {number} count */
async function check(page, count) {
  await open(page, "#/check");
  await page.getByTestId("batch-file").waitFor({ state: "attached" });
  const lines = Array.from({ length: count }, (_, line) => allFour[line % allFour.length].join(","));
  return page.evaluate(async (text) => {
    const files = new DataTransfer();
    files.items.add(new File([text], "hands.csv"));
    const picker = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=batch-file]"));
    picker.files = files.files;
    const start = performance.now();
    picker.dispatchEvent(new Event("change", { bubbles: true }));
    return (await window.laidOut("[data-testid=batch-download]:enabled")) - start;
  }, lines.join("\n"));
}

/** In a profile on disk, since a private one keeps its database in memory. */
async function classBook() {
  const folder = await mkdtemp(join(tmpdir(), "twenty-four-"));
  const [file, text] = [join(folder, "backup.json"), tenYears()];
  await writeFile(file, text);
  const profile = await chromium.launchPersistentContext(join(folder, "profile"), {
    executablePath,
    locale: "en-GB",
  });
  const page = await profile.newPage();
  await page.addInitScript(installHelpers);
  await open(page, "#/settings");
  /** @param {string} name @param {() => Promise<unknown>} act */
  const time = async (name, act) => {
    const start = await page.evaluate(() => performance.now());
    await act();
    console.log(
      `ten years, ${name}: ${((await page.evaluate(() => performance.now())) - start).toFixed(0)} ms`,
    );
  };
  await time(`restoring ${(text.length / 1e6).toFixed(0)} MB`, async () => {
    await page.getByTestId("backup-file").setInputFiles(file);
    await page.getByText("60,000 results").waitFor({ timeout: 120_000 });
  });
  await time("backing up", () =>
    Promise.all([page.waitForEvent("download"), page.getByTestId("backup-download").click()]),
  );
  for (const [screen, selector] of [
    ["teach", ".kept-set"],
    ["results", ".markbook"],
    ["class", ".class-book"],
  ]) {
    const times = [];
    while (times.length < ROUNDS) {
      times.push(
        await page.evaluate(
          async ([screen, selector]) => {
            location.hash = "#/learn";
            await new Promise((resolve) => setTimeout(resolve, 1000));
            const start = performance.now();
            location.hash = `#/${screen}`;
            return (await window.laidOut(selector)) - start;
          },
          [screen, selector],
        ),
      );
    }
    console.log(`ten years, opening ${screen}: ${typical(times)}`);
  }
  await profile.close();
  await rm(folder, { recursive: true });
}

/** @template T @param {(page: Page) => Promise<T>} measure */
async function repeated(measure) {
  const results = [];
  while (results.length < ROUNDS) results.push(await inNewProfile(measure));
  return results;
}

/** @param {number[]} times */
const typical = (times) => `${median(times).toFixed(0)} ms`;

console.log(`Chromium ${browser.version()}`);
await inNewProfile(keystrokes);
console.log(`atlas of 1,820 hands: ${typical(await repeated(atlas))}`);
for (const address of ["#/solve?cards=3,3,8,8", "#/play?mode=daily", "#/set?hands=3,3,8,8_1,2,3,4"]) {
  const loads = await repeated((page) => visits(page, address));
  console.log(`${address}, throttled, cold: ${typical(loads.map(({ cold }) => cold))}`);
  console.log(`${address}, throttled, repeat visit: ${typical(loads.map(({ repeat }) => repeat))}`);
}
for (const count of [5_000, 10_000, 20_000, 40_000]) {
  console.log(`checking ${count} hands: ${typical(await repeated((page) => check(page, count)))}`);
}
console.log(`marking 40 pupils by 100 hands: ${typical(await repeated(marking))}`);
await classBook();
await inNewProfile(memory);
await inNewProfile(memoryOfSets);
await browser.close();
site.close();
