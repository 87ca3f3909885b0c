import { expect, test } from "./support/app.js";

test("a hand of fractions is solved, stacked, and played by tapping", async ({ app, page }) => {
  await app.open("#/solve");
  await app.hand.pressSequentially("½ 1/3 7 3");
  await expect(app.verdict).toHaveAttribute("data-cards", "1/3 1/2 3 7");
  await expect(page.locator('[data-expr="(7-3)/((1/2)-(1/3))"] .fraction')).toHaveCount(2);
  await app.tap(app.link("Play this hand"));
  await app.enterBy("Tap");
  await app.tapOut("1/2", "minus", "1/3", "7", "minus", "3", "divided by", "1/6");
  await app.expectStreak(1);
});

test("a hand of decimals shows its steps as decimals", async ({ app, page }) => {
  await app.open("#/solve?cards=0.5,2,6&target=14&open=1");
  await expect(app.verdict).toHaveAttribute("data-cards", "1/2 2 6");
  await expect(page.locator(".replay-steps")).toContainText("6 ÷ 0.5 = 12");
});

test("the solver lists the values that serve both hands, and the game plays each in turn", async ({
  app,
  page,
}) => {
  await app.open("#/solve?cards=2,4,x&with=9,12,x");
  await expect(app.verdict).toHaveAttribute("data-choices", "3 4 8");
  await expect(page.getByTestId("choice").first()).toContainText("x = 3");
  await expect(app.solutions).toHaveCount(Number(await app.verdict.getAttribute("data-solutions")));
  await app.tap(app.link("Play this hand"));
  await app.enterBy("Tap");
  await app.select("Value of x", "3");
  await app.tapOut("2", "times", "4", "times", "3");
  await app.reload();
  expect(await app.dealt()).toEqual([9, 12, 3]);
  await app.tapOut("9", "plus", "12", "plus", "3");
  await app.expectStreak(1);
});

test("a deck from the gallery is dealt, kept, and printed with its key", async ({ app, page }) => {
  const choose = async (deck) => {
    await app.tap(page.getByTestId("decks"));
    await app.tap(page.locator(`label:has([value=${deck}])`));
  };
  await app.open("#/play");
  await app.inOptions(() => choose("add-subtract"));
  await app.expectKept("Play", () => expect(app.signs).toHaveCount(2));
  await app.open("#/hands");
  await choose("missing-number");
  await expect(page.locator(".set-hands .tiles")).toHaveCount(20);
  await app.tap(app.link("Print"));
  await expect(page.locator(".answers .math").first()).toContainText("x = ");
  await expect(page.locator(".problems .tiles")).toHaveCount(20);
});

test("the numbers that a hand makes are links", async ({ app, page }) => {
  await app.open("#/solve?cards=1,1,1,1");
  await app.unfold("What else it makes");
  await expect(page.locator(".reach .made")).toHaveText(["1", "2", "3", "4"]);
  await app.tap(app.link("3"));
  await expect(app.verdict).toHaveAttribute("data-target", "3");
  await app.expectVerdict("solvable");
});

test("seven cards have a nearest result, however far", async ({ app, page }) => {
  await app.open("#/solve?cards=1,1,1,1,1,1,1&target=100");
  await expect(page.getByTestId("nearest")).toHaveAttribute("data-value", "12");
});

test("a near miss in Countdown is declared for points", async ({ app, page }) => {
  await app.open("#/play?cards=25,50,75,100,3,6&rules=countdown&target=606");
  await app.answer.fill("100*6");
  await app.press("Settle for 600: 5 points");
  await expect(app.outcome).toContainText("6 away: 5 points.");
  await expect(page.getByTestId("terms")).toContainText("5 points");
});
