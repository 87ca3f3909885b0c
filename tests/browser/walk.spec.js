// A seeded random walk. `WALK_SEED=7 npx playwright test walk` takes another path.
import { answerTo, expect, test } from "./support/app.js";

const SEED = Number(process.env.WALK_SEED ?? 24);
/** How far the page's clock moves with each step. */
const STEP_MS = 400;

/** Where each leg begins, how many steps it has, and how many of them come before a card game is dealt. */
const LEGS = [
  ["#/play", 26],
  ["#/table", 36, 4],
  ["#/solve", 14],
  ["#/play?mode=daily", 16],
  ["#/learn", 4],
  ["#/play?mode=sprint", 16],
  ["#/teach", 3],
  ["#/play?mode=all", 14],
  ["#/hands", 6],
  ["#/worksheet", 4],
  ["#/project", 8],
  ["#/set?hands=3,3,8,8_1,2,3,4", 10],
  ["#/play?cards=3,3,8,8", 12],
  ["#/atlas?deck=1-9", 6],
  ["#/play?mode=review", 6],
  ["#/check", 5],
  ["#/settings", 5],
  ["#/table", 16],
  ["#/progress", 6],
];
const KEYS = [..."qpzmasd38+*(", "Enter", "Enter", "Enter", "Escape", "Backspace", "Tab"];

/** The controls that ask for each kind of loss. */
const ASKS = {
  giveUp: /^(Give up|Skip|No solution|Show me)$/,
  next: /^(Next hand|See your result|New sprint|Play today’s)$/,
  otherHands: /^Options: (?!Done|Close|Hide|Mix|Advanced)/,
  miss: /^I missed$/,
  endGame: /^(End game: End game|New game)$/,
  erase: /^Erase everything: Erase everything$/,
};

/** A generator of numbers from 0 up to 1 (mulberry32). */
function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page. What is saved and what is on show, once no search is under way. */
function look() {
  if (document.querySelector("progress") || !document.querySelector("header nav")) return null;
  const read = (key) => JSON.parse(localStorage.getItem(`twenty-four:2:${key}`))?.data ?? undefined;
  const saved = (name) => read(`player:1:${name}`);
  const values = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)].map((it) => it.dataset);
  const slots = Object.keys(localStorage)
    .flatMap((key) => key.match(/game:\d+$/) ?? [])
    .filter(saved);
  const history = saved("progress")?.ledger.logs.flatMap((log) => log.plays) ?? [];
  const run = history.slice(history.findLastIndex((play) => play.outcome === "gave_up") + 1);
  return {
    streak: run.filter((play) => play.outcome !== "copied").length,
    history,
    rounds: Object.fromEntries(slots.map((slot) => [slot, saved(slot).hand])),
    table: read("table"),
    address: location.hash,
    canGoBack: navigation.canGoBack,
    shown: {
      cards: values("card").map(({ value }) => value),
      streak: values("streak").map(({ value }) => Number(value)),
      scores: values("seat").map(({ score }) => score),
    },
  };
}

/** Runs in the page. Names the focused control, or with `dice` picks one and a point on it. */
function aim(dice) {
  const dialog = document.querySelector("dialog[open]");
  const name = (control) =>
    (dialog ? `${dialog.ariaLabel}: ` : "") + (control.ariaLabel ?? control.textContent).trim().slice(0, 40);
  if (!dice) return { name: document.activeElement.matches("button") ? name(document.activeElement) : "" };
  const [whether, which, across, down] = dice;
  const all = [...(dialog ?? document).querySelectorAll("a, button, summary, .chip, .switch")];
  // `ASKS` knows the controls by their English names.
  const inEnglish = all.filter((control) => control.textContent !== "简体中文");
  const shown = inEnglish.filter((control) => control.checkVisibility({ visibilityProperty: true }));
  // Links mostly lead away from the screen being walked.
  const staying = shown.filter((control) => !control.matches("a"));
  const choices = whether < 0.9 && staying.length > 0 ? staying : shown;
  const control = choices[Math.floor(which * choices.length)];
  const point = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width * (0.15 + 0.7 * across), y: y + height * (0.15 + 0.7 * down) };
  };
  const isHit = ({ x, y }) => control.contains(document.elementFromPoint(x, y));
  if (!isHit(point())) control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return isHit(point()) ? { name: name(control), ...point() } : null;
}

/** What went between two looks that `step` did not ask for. */
function losses(before, after, step) {
  const asked = (kind) => ASKS[kind].test(step.control ?? "");
  if (asked("erase")) return [];
  const lost = [];
  const plays = after.history.slice(before.history.length);
  const gaveUp = plays.some((play) => play.outcome === "gave_up");
  if (after.history.length < before.history.length) lost.push("the history");
  if (plays.length > 1) lost.push("more than one hand");
  if (gaveUp && !asked("giveUp")) lost.push("a hand, given up");
  if (after.streak < before.streak && !gaveUp) lost.push("the streak");
  if (after.shown.streak.some((streak) => streak !== after.streak)) lost.push("the streak on show");

  for (const [slot, { puzzle: hand, ending }] of Object.entries(before.rounds)) {
    const isPlayed = plays.some((play) => play.hand === hand);
    const movedOn = asked("next") || step.key === "Enter" || after.address !== before.address;
    const mayGo = asked("otherHands") || (ending ? movedOn : isPlayed);
    if (after.rounds[slot]?.puzzle !== hand && !mayGo) lost.push(`the hand of ${slot}`);
  }

  const [was, is] = [before.table, after.table];
  if (was && !asked("endGame")) {
    const cards = (table) => table.seats.map((seat) => seat.pile.length);
    const isShort = was.setup.game === "short";
    if (!is || (isShort && cards(is).some((count, seat) => count < cards(was)[seat]))) lost.push("a score");
    if (is && is.hands_dealt !== was.hands_dealt && !asked("next") && step.key !== "Enter") {
      lost.push("the table's hand");
    }
    const { seat, left_ms: left } = was.phase.answering ?? {};
    const mayMiss = asked("miss") || step.key === "Enter" || left <= 2 * STEP_MS;
    if (is?.seats[seat]?.standing === "missed" && !mayMiss) lost.push("a turn");
  }
  // A finished review hand has nothing to come back to.
  const mustStay = step.changesNothing && !before.address.includes("review");
  if (mustStay && JSON.stringify(after.shown) !== JSON.stringify(before.shown)) lost.push("what was on show");
  return lost;
}

test("a random walk breaks nothing, and loses nothing unasked", async ({ app, page, hasTouch }) => {
  const random = randomFrom(SEED + Number(hasTouch));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const quiet = async () => {
    for (;;) {
      const seen = await page.evaluate(look);
      if (seen) return seen;
    }
  };
  const tapping = (kind, tapAt) => async () => {
    const target = await page.evaluate(aim, [random(), random(), random(), random()]);
    if (target) await tapAt(target);
    return { kind, control: target?.name };
  };
  const tap = tapping("tap", (point) => app.tapAt(point));
  const doubleTap = tapping("double tap", (point) => app.doubleTapAt(point, quiet));
  const key = async () => {
    const [key, focused] = [pick(KEYS), await page.evaluate(aim)];
    await page.keyboard.press(key);
    return { kind: "key", key, control: key === "Enter" ? focused.name : undefined };
  };
  const answer = async ({ shown }) => {
    const text = shown.cards.length === 4 && answerTo(shown.cards.map(Number));
    const isOpen = text && (await page.locator("#app:not(:has(dialog[open])) #answer").count());
    if (!isOpen) return doubleTap();
    await app.answer.fill(text);
    return { kind: "answer" };
  };
  const back = async ({ canGoBack }) => {
    if (canGoBack) await page.goBack();
    if (canGoBack && random() < 0.7) await quiet().then(() => page.goForward());
    return { kind: "back" };
  };
  const reload = async () => {
    await app.reload();
    return { kind: "reload", changesNothing: true };
  };
  const rotate = async () => {
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width: height, height: width });
    return { kind: "rotate", changesNothing: true };
  };
  const moves = [
    [tap, 5],
    [doubleTap, 6],
    [key, 4],
    [answer, 3],
    [back, 1],
    [reload, 1],
    [rotate, 1],
  ].flatMap(([move, weight]) => Array(weight).fill(move));

  await app.stopClock();
  // Deals and identities are seeded too, and differ after each reload.
  await page.addInitScript(`Math.random = (${randomFrom})(${SEED} + Date.now() % 1e9)`);
  await page.addInitScript(`{
    const random = (${randomFrom})(${SEED} - Date.now() % 1e9);
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = random() * 256)), bytes);
  }`);
  await app.open("#/settings");
  let before = await quiet();
  const trail = [];
  const take = async (move) => {
    await app.settle();
    const step = await move(before);
    await page.clock.runFor(STEP_MS);
    const after = await quiet();
    trail.push([before.address.slice(0, 40), step.kind, step.key, step.control].filter(Boolean).join(" "));
    expect(losses(before, after, step), `seed ${SEED}, after\n${trail.slice(-8).join("\n")}\n`).toEqual([]);
    before = after;
  };
  const reached = { streak: 0, tableHands: 0 };
  for (const [address, steps, setupSteps = 0] of LEGS) {
    await take(() => app.open(address).then(() => ({ kind: `open ${address}` })));
    // A streak, so that there is one to lose.
    if (address.startsWith("#/play")) await take(answer);
    for (let step = 0; step < steps; step++) {
      const isAtSetup = !before.table && before.address === "#/table" && step >= setupSteps;
      await take(isAtSetup ? () => app.press("Deal").then(() => ({ kind: "deal" })) : pick(moves));
      reached.streak = Math.max(reached.streak, before.streak);
      reached.tableHands = Math.max(reached.tableHands, before.table?.hands_dealt ?? 0);
    }
  }
  expect(reached.streak, "there was a streak to lose").toBeGreaterThan(0);
  expect(reached.tableHands, "there was a card game to lose").toBeGreaterThan(0);
});
