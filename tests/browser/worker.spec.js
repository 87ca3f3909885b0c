import { expect, test } from "./support/app.js";

test("a long search shows its first solution, and gives way to new input", async ({ app, page }) => {
  await app.open("#/solve");
  // The page is watched from within, since the search may end between two looks from outside.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const early = document.querySelector("[data-state=searching]") && document.querySelector("[data-expr]");
      if (!early || !document.querySelector("progress")) return;
      observer.disconnect();
      const hand = document.querySelector("#hand");
      hand.value = "1 2 3 4 5";
      hand.dispatchEvent(new Event("input", { bubbles: true }));
    }).observe(document.body, { subtree: true, childList: true });
  });
  const closed = page
    .waitForEvent("worker")
    .then((worker) => new Promise((done) => worker.on("close", done)));
  await app.hand.fill("0 1 2 3 4 5 6 = 0");
  await closed;
  await expect(app.verdict).toHaveAttribute("data-solutions", "46");
});

test("a long list comes in pages, with its true total", async ({ app, page }) => {
  await app.open("#/solve?cards=1,2,3,4,5,6");
  await expect(app.verdict).toHaveAttribute("data-solutions", "720");
  const seen = new Set();
  for (const range of ["1–200", "201–400", "401–600", "601–720"]) {
    await expect(page.locator(".pager")).toContainText(`${range} of 720`);
    await expect(app.solutions).toHaveCount(range === "601–720" ? 120 : 200);
    for (const expr of await app.solutions.evaluateAll((items) => items.map((item) => item.dataset.expr)))
      seen.add(expr);
    await app.tapAt(await app.pointOn(app.button("Next")));
  }
  expect(seen.size).toBe(720);
});

test("a crashed worker is reported and replaced", async ({ app, page }) => {
  const started = page.waitForEvent("worker");
  await app.open("#/solve?cards=1,2,3,4,5");
  await app.expectVerdict("solvable");
  await (
    await started
  ).evaluate(() => {
    globalThis.sendReply = () => {
      throw new Error("out of memory");
    };
  });
  await app.hand.fill("2 3 5 7 11");
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await app.expectVerdict("unknown");
  await app.press("Try again");
  await expect(app.verdict).toHaveAttribute("data-solutions", "22");
});

test("a crash in mid-hand costs neither the hand nor its text @once", async ({ app, page }) => {
  const started = page.waitForEvent("worker");
  await app.open("#/play?rules=krypto");
  const dealt = await app.dealt();
  await (await started).evaluate(() => (globalThis.sendReply = null));
  await app.answer.fill(`(${dealt[0]}+`);
  await app.press("Hint", "Try again");
  await expect(app.coach).toBeVisible();
  await expect(app.answer).toHaveValue(`(${dealt[0]}+`);
  expect(await app.dealt()).toEqual(dealt);
});

test("a worker that goes silent is noticed @once", async ({ app, page }) => {
  await page.clock.install();
  const started = page.waitForEvent("worker");
  await app.open("#/solve?cards=1,2,3,4,5");
  await app.expectVerdict("solvable");
  await (await started).evaluate(() => (globalThis.sendReply = () => {}));
  await app.hand.fill("2 3 5 7 11");
  await app.expectVerdict("searching");
  await page.clock.runFor(16_000);
  await expect(page.getByRole("alert")).toContainText("stopped answering");
  await app.press("Try again");
  await expect(app.verdict).toHaveAttribute("data-solutions", "22");
});
