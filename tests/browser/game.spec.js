import { expect, test } from "./support/app.js";

test("judges each keystroke, and keeps the streak", async ({ app, page }) => {
  await app.open("#/play?cards=4,7,8,8");
  await app.expectAnswer("empty");
  await app.answer.pressSequentially("(7-8/8)");
  await app.expectAnswer("incomplete");
  await expect(app.status).toContainText("Still to use: 4.So far6");
  await expect(page.locator(".card.used")).toHaveCount(3);
  await app.answer.pressSequentially("*7");
  await expect(app.status.locator("mark")).toHaveText("7");
  await app.answer.fill("4+7+8+8");
  await app.expectAnswer("wrong");
  await app.answer.fill("(7-8/8)*4");
  await app.answer.pressSequentially(" = 24");
  await app.expectAnswer("correct");
  await expect(app.solutions.filter({ hasText: "Yours" })).toHaveAttribute("data-expr", "(7-8/8)*4");
  await page.reload();
  await app.expectStreak(1);
  await app.answer.dispatchEvent("keydown", { key: "Enter", isComposing: true, bubbles: true });
  await app.expectAnswer("correct");
  await app.answer.press("Enter");
  await app.expectAnswer("empty");
  expect(await app.solveDealt()).toBe(true);
  await app.expectStreak(2);
});

test("needs no keyboard, and no scrolling", async ({ app }) => {
  await app.open("#/play?cards=1,2,3,12");
  await expect(app.button("Give up")).toBeInViewport({ ratio: 1 });
  await app.press("open bracket", "3", "minus", "2", "close bracket", "Queen, worth 12", "Delete");
  await expect(app.answer).toHaveValue("(3−2)");
  await app.answer.fill("");
  await app.press(
    "Queen, worth 12",
    "times",
    "open bracket",
    "3",
    "minus",
    "2",
    "plus",
    "Ace, worth 1",
    "close bracket",
  );
  await app.expectAnswer("correct");
});

test("giving up ends the streak, and the hand earns nothing", async ({ app, page }) => {
  await app.open("#/play");
  await app.solveDealt();
  await app.open("#/play?cards=1,11,12,13");
  await app.press("Give up");
  await expect(app.solutions).toHaveCount(1);
  await app.answer.fill(await app.solutions.getAttribute("data-expr"));
  await app.expectAnswer("correct");
  await app.open("#/play?cards=13,12,11,1");
  await app.expectAnswer("empty");
  await app.solveDealt();
  await expect(page.getByTestId("outcome")).toContainText("earns nothing");
  await app.expectStreak(0);
  await expect(page.locator(".scoreboard")).toContainText("best 1");
});

test("the timer pauses while the tab is hidden, survives a reload, and can be hidden", async ({
  app,
  page,
}) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await page.clock.install();
  await app.open("#/play");
  const dealt = await app.dealt();
  await app.answer.fill("((");
  await page.clock.fastForward("01:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await page.clock.fastForward("01:00");
  await expect(app.timer).toHaveText(/^2:/);
  await page.reload();
  await expect(app.timer).toHaveText(/^2:/);
  await expect(app.answer).toHaveValue("((");
  expect(await app.dealt()).toEqual(dealt);
  await app.unfold("Options");
  await page.getByLabel("Hide the timer").check();
  await expect(app.timer).toBeHidden();
});

test("cards can be tapped together, with undo, and the choice is remembered", async ({ app, page }) => {
  await app.open("#/play?cards=3,3,8,8");
  await app.press("Tap to combine");
  const merge = async (left, sign, right) => {
    if (left !== null) await app.cards.nth(left).click();
    await app.press(sign);
    await app.cards.nth(right).click();
  };
  await merge(0, "minus", 1);
  await merge(2, "divided by", 1);
  await expect(app.status).toContainText("divides by zero");
  await app.press("Undo");
  await merge(2, "divided by", 0);
  await page.reload();
  await expect(app.button("8 over 3")).toBeVisible();
  await merge(1, "minus", 0);
  await merge(3, "divided by", 0);
  await app.expectAnswer("correct");
  await expect(page.locator(".tapped")).toHaveText("8 ÷ (3 − 8 ÷ 3)");
  await app.press("Next hand");
  await expect(app.button("Type instead")).toBeVisible();
  await app.open("#/play?cards=1,2,3,4");
  await expect(app.answer).toBeVisible();
});

test("a speed player needs one key a tap", async ({ app, page }) => {
  await app.open("#/play?cards=1,2,3,4");
  await app.press("Tap to combine", "Restart");
  for (const key of ["a", "q", "s", "Escape", "1", "+", "2", "q", "d", "*", "4"])
    await page.keyboard.press(key);
  await app.expectStreak(1);
  await page.keyboard.press("Enter");
  await app.expectAnswer("empty");
});

test("the coach hints by grades and backs out of a dead end", async ({ app }) => {
  await app.open("#/play?cards=3,3,8,8");
  await app.answer.fill("8/3=8/3, 8+3");
  await app.press("On track?");
  await expect(app.coach).toContainText("8 + 3 leaves no way to 24.");
  await app.press("Undo to before it");
  await expect(app.answer).toHaveValue("8 ÷ 3 = 8/3, ");
  for (const hint of ["need a fraction", "Aim for 8 ÷ 1/3", "Try 3 − 8/3 = 1/3"]) {
    await app.press("Hint");
    await expect(app.coach).toContainText(hint);
  }
  await app.press("Show me");
  await expect(app.solutions).toHaveCount(1);
  await app.expectStreak(0);
});

test("plays under other rules", async ({ app, page }) => {
  await app.open("#/play?cards=9,9,9&ops=pow");
  await app.answer.fill("9^9^9");
  await app.expectAnswer("unknown");
  await app.unfold("Rules");
  await app.choose("Game", "Countdown");
  await expect(app.cards).toHaveCount(6);
  await app.press("Give up");
  await expect(page.getByTestId("outcome")).toBeVisible();
  await app.answer.fill(await app.solutions.first().getAttribute("data-expr"));
  await app.expectAnswer("correct");
  await app.open("#/play?target=99999&size=2");
  await expect(page.getByTestId("between")).toContainText("No hand was found");
});

test("work survives a change of entry, and a visit to a classic hand", async ({ app }) => {
  await app.open("#/play?rules=krypto");
  const dealt = await app.dealt();
  await app.answer.fill(`(${dealt[0]}+`);
  await app.press("Tap to combine", "Type instead");
  await expect(app.answer).toHaveValue(`(${dealt[0]}+`);
  await app.open("#/play");
  await expect(app.cards).toHaveCount(4);
  await app.open("#/play?rules=krypto");
  await expect(app.answer).toHaveValue(`(${dealt[0]}+`);
});

test("the coach says only what still holds", async ({ app }) => {
  await app.open("#/play?cards=4,7,8,8");
  await app.answer.fill("8+8+9");
  await app.press("On track?");
  await expect(app.coach).toHaveText("Mend the marked mistake first.");
  await app.answer.fill("8*7=56, ");
  await app.press("Hint", "Hint");
  await expect(app.coach).toContainText("Aim for 56");
  await app.answer.fill("8/8=1, ");
  await expect(app.coach).toHaveCount(0);
  await app.press("No solution");
  await expect(app.coach).toHaveText("Not quite: this hand can be solved.");
});
