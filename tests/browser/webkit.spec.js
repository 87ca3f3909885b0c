// WebKitGTK stands in for Safari. The layout tests leave their screenshots in test-results/.
import { readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "./support/app.js";
import { handIn } from "./support/hand-in.js";
import { misfits } from "./support/misfits.js";
import { nextRelease } from "./support/releases.js";
import { withWebKit } from "./support/webkit.js";

// Playwright reads a fixture's needs from its pattern, even an empty one.
// eslint-disable-next-line no-empty-pattern
const test = base.extend({ webkit: ({}, use) => withWebKit(use) });
test.skip(!process.env.WEBKIT_DRIVER && !process.env.REQUIRE_WEBKIT, "no WebKitWebDriver was found");

const id = (name) => `[data-testid=${name}]`;
const streakOf = (length) => `${id("streak")}[data-value="${length}"]`;
const OPTIONS = ".scorebar-end > .button";

const go = (webkit, address) => webkit.evaluate((hash) => (location.hash = hash), address);

async function board(webkit) {
  await webkit.find(id("card"));
  return webkit.evaluate(() => ({
    cards: [...document.querySelectorAll("[data-testid=card]")].map((card) => card.dataset.value),
    answer: document.querySelector("[data-testid=answer-input]").value,
  }));
}

test.describe("in WebKit @once", () => {
  test("the solver works, in the page and in the worker", async ({ webkit, site }) => {
    await webkit.goto(site.url);
    await webkit.type(id("hand-input"), "3 3 8 8");
    await webkit.find("[data-expr='8/(3-8/3)']");
    await go(webkit, "#/solve?cards=1,2,3,4,5");
    await webkit.find("[data-solutions='46']");
  });

  test("a reload keeps the streak and the hand in play", async ({ webkit, site }) => {
    await webkit.goto(`${site.url}#/play?cards=4,7,8,8`);
    await webkit.type(id("answer-input"), "(7-8/8)*4");
    await webkit.find(streakOf(1));
    await webkit.click(id("next"));
    await webkit.type(id("answer-input"), "(");
    const before = await board(webkit);
    expect(before.answer).toBe("(");
    await webkit.reload();
    await webkit.find(streakOf(1));
    expect(await board(webkit)).toEqual(before);
  });

  test("a result is filed, and is there after a reload", async ({ webkit, site }) => {
    await webkit.goto(site.url + handIn("Ada", ["8/(3-8/3)"]));
    await webkit.find(`${id("filed")}[data-value="1"]`);
    await webkit.reload();
    await webkit.find("tbody th bdi");
  });

  test("a version 1 save opens", async ({ webkit, site }) => {
    // Any file of the origin but the app itself, which would save as it closed.
    await webkit.goto(`${site.url}icon.svg`);
    await webkit.evaluate(
      (file) => {
        for (const [key, save] of Object.entries(JSON.parse(file)))
          localStorage.setItem(key, JSON.stringify(save));
      },
      readFileSync("tests/saves/version-1.json", "utf8"),
    );
    await webkit.goto(`${site.url}#/play`);
    await webkit.find(streakOf(2));
    expect((await board(webkit)).answer).toBe("8 ÷ 8");
  });

  test("a release is found and accepted, and then works offline", async ({ webkit, site }, info) => {
    await webkit.goto(site.url);
    await expect.poll(() => webkit.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    site.folder = nextRelease(info.outputPath("next"));
    await webkit.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await webkit.click("#update:not([hidden]) .primary");
    await webkit.find("script[src^=app-next]");
    site.close();
    await webkit.goto(`${site.url}index.html#/solve?cards=1,2,3,4,5`);
    await webkit.find("[data-solutions='46']");
  });

  test("a new button ignores a click until its pause is over", async ({ webkit, site }) => {
    await webkit.goto(`${site.url}#/play?cards=4,7,8,8`);
    await webkit.find(id("answer-input"));
    // Holds each pause as it starts, so that a busy machine cannot outlast it.
    await webkit.evaluate(() => {
      const hold = () =>
        document.getAnimations().forEach((it) => it.animationName === "arrive" && it.pause());
      new MutationObserver(hold).observe(document.body, { childList: true, subtree: true });
      addEventListener(
        "click",
        ({ target }) => (window.hitNext = Boolean(target.closest("[data-testid=next]"))),
        true,
      );
    });
    await webkit.type(id("answer-input"), "(7-8/8)*4");
    await webkit.find(id("next"));
    const point = await webkit.evaluate(() => {
      const next = document.querySelector("[data-testid=next]");
      for (const animation of next.getAnimations()) animation.currentTime = 300;
      const { x, y, width, height } = next.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await webkit.clickAt(point);
    await expect.poll(() => webkit.evaluate(() => window.hitNext)).toBe(false);
    await webkit.settle();
    await webkit.clickAt(point);
    await expect.poll(() => webkit.evaluate(() => window.hitNext)).toBe(true);
  });

  test("a row of chips has no gap under it", async ({ webkit, site }) => {
    await webkit.goto(`${site.url}#/table`);
    await webkit.find("fieldset .chips");
    const gap = await webkit.evaluate(() => {
      const bottom = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
      return bottom("fieldset") - bottom("fieldset .chips");
    });
    expect(gap).toBeLessThan(1);
  });

  for (const size of [
    { width: 390, height: 664 },
    { width: 844, height: 390 },
    { width: 820, height: 1180 },
    { width: 1280, height: 800 },
  ]) {
    test(`the screens fit at ${size.width}×${size.height}`, async ({ webkit, site }, info) => {
      /** Waits for `sign`, then expects nothing to overlap or be cut off. */
      async function inspect(name, sign) {
        await webkit.find(sign);
        await webkit.settle();
        writeFileSync(info.outputPath(`${name}.png`), await webkit.screenshot());
        expect.soft(await webkit.evaluate(misfits, size.width), name).toEqual([]);
      }
      async function expectPlayable(name, control) {
        await inspect(name, control);
        const boxes = (selector) =>
          webkit.evaluate(
            (all) => [...document.querySelectorAll(all)].map((it) => it.getBoundingClientRect().toJSON()),
            selector,
          );
        const cards = await boxes(id("card"));
        const area = cards.reduce((sum, { width, height }) => sum + width * height, 0);
        expect
          .soft(area / (size.width * size.height), `${name}: the cards' share`)
          .toBeGreaterThanOrEqual(0.2);
        const isOutOfView = ({ top, bottom }) => top < -1 || bottom > size.height + 1;
        expect.soft([...cards, ...(await boxes(control))].filter(isOutOfView), name).toEqual([]);
      }

      await webkit.gotoAtSize(`${site.url}#/solve?cards=3,3,8,8`, size);
      await inspect("solver", "[data-expr]");
      await go(webkit, "#/play?cards=4,7,8,8");
      await expectPlayable("game", id("sign"));
      await webkit.type(id("answer-input"), "(7-8/8)*4");
      await inspect("win", ".medal");
      await webkit.click(OPTIONS);
      await inspect("options", "dialog[open]");
      await webkit.click("dialog[open] .square");
      await go(webkit, "#/table");
      await inspect("seats", id("table-deal"));
      await webkit.click(id("table-deal"));
      await expectPlayable("table", id("buzzer"));
      await webkit.click(id("buzzer"));
      await expectPlayable("table-answer", id("sign"));
    });
  }
});
