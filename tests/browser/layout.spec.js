import { expect, test } from "./support/app.js";
import { misfits } from "./support/misfits.js";
import { tour } from "./support/tour.js";

const SCREENS = [
  { width: 360, height: 640, hasTouch: true },
  { width: 390, height: 844, hasTouch: true },
  { width: 844, height: 390, hasTouch: true },
  { width: 820, height: 1180, hasTouch: true },
  { width: 1280, height: 800, hasTouch: false },
  { width: 1920, height: 1080, hasTouch: false },
];

/** Runs in the page. Names those of `elements` that are off the screen, or under something else. */
function outOfView(elements) {
  if (elements.length === 0) return ["not there at all"];
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, Math.max(top, bottom - 4));
    const isUncovered = element.contains(onTop) || onTop?.contains(element);
    return left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1 && isUncovered;
  };
  return elements.filter((element) => !isInView(element)).map((element) => element.cloneNode().outerHTML);
}

/** Expects the cards to take a fifth of the screen, and to be in view with `others`. */
async function expectPlayable(app, moment, ...others) {
  await others[0].first().waitFor();
  await app.settle();
  expect.soft(await app.page.evaluate(() => scrollY), `${moment}: scrolled`).toBe(0);
  const share = await app.cards.evaluateAll((cards) => {
    const area = cards.reduce((sum, card) => sum + card.offsetWidth * card.offsetHeight, 0);
    return area / (innerWidth * innerHeight);
  });
  expect.soft(share, `${moment}: the cards' share of the screen`).toBeGreaterThanOrEqual(0.2);
  for (const part of [app.cards, ...others]) {
    expect.soft(await part.evaluateAll(outOfView), `${moment}: ${part}`).toEqual([]);
  }
}

for (const { hasTouch, ...viewport } of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch, isMobile: hasTouch });

    test("the game and the table need no scrolling @once", async ({ app }) => {
      const board = [app.signs, app.answer, app.status];
      await app.stopClock();
      await app.open("#/play?cards=4,7,8,8");
      await expectPlayable(app, "a new hand", ...board, app.button("Give up"));
      await app.press("Hint");
      await expectPlayable(app, "a hint", app.coach, ...board);
      await app.answer.fill("4+7+8+8");
      await expectPlayable(app, "a wrong answer", ...board);
      await app.press("Give up");
      await expectPlayable(app, "a hand given up", app.next, app.outcome);

      await app.open("#/table");
      await app.choose("Players", "4");
      await app.press("Deal");
      await expectPlayable(app, "an open table", app.buzzers, app.news);
      await app.tap(app.buzzers.last());
      await expectPlayable(app, "an answer at the table", ...board, app.buzzers, app.news);
      await app.press("I missed", "We all give up");
      await expectPlayable(app, "a settled table", app.next, app.buzzers, app.news);
    });
  });
}

test("with text at 200%, nothing overlaps or is cut off sideways", async ({ app, page }) => {
  await app.open("#/settings");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await tour(app, async (address) => {
    expect.soft(await page.evaluate(misfits, page.viewportSize().width), address).toEqual([]);
  });
});
