import { expect, test } from "./support/app.js";

test("judges each keystroke, and keeps the streak", async ({ app, page }) => {
  await app.open("#/play?cards=4,7,8,8");
  await app.expectAnswer("empty");
  await app.answer.pressSequentially("(7-8/8)");
  await app.expectAnswer("incomplete");
  await expect(app.status).toContainText(/Still to use: 4\.\s*So far 6/);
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
  await app.enterBy("Type");
  await app.press("open bracket", "3", "minus", "2", "close bracket", "Q: queen, worth 12", "Delete");
  await expect(app.answer).toHaveValue("(3−2)");
  await app.press("Delete", "Delete", "Delete", "Delete", "Delete");
  await app.press(
    "Q: queen, worth 12",
    "times",
    "open bracket",
    "3",
    "minus",
    "2",
    "plus",
    "A: ace, worth 1",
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
  await expect(app.outcome).toContainText("Well done!");
  await app.expectStreak(0);
  await expect(page.locator(".scorebar")).toContainText("best 1");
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
  await app.inOptions(() => app.toggle("Hide the timer"));
  await expect(app.timer).toBeHidden();
});

test("a touch screen starts with tapping, and a change of entry is remembered", async ({ app, hasTouch }) => {
  const [usual, other] = hasTouch ? ["Tap", "Type"] : ["Type", "Tap"];
  await app.open("#/play");
  await expect(app.page.getByTestId("terms")).toHaveText("Easy");
  await app.press(other);
  await app.open("#/play?cards=1,2,3,4");
  await app.reload();
  await expect(app.button(usual)).toBeVisible();
  await app.answer.fill("1*2*3*4");
  await app.expectStreak(1);
});

test("cards can be tapped together, with undo, across a reload", async ({ app }) => {
  await app.open("#/play?cards=3,3,8,8");
  await app.enterBy("Tap");
  await app.tap(app.cards.first());
  await app.tapOut("minus", 3, 8, "divided by", 0);
  await expect(app.status).toContainText("divides by zero");
  await app.press("Restart");
  await app.tapOut(8, "divided by", 3);
  await app.reload();
  await expect(app.cards.getByRole("img", { name: "8 over 3" })).toBeVisible();
  await app.tapOut(3, "minus", "8/3", 8, "divided by", "1/3");
  await app.expectAnswer("correct");
  await expect(app.answer).toHaveValue("8 ÷ (3 − 8 ÷ 3)");
  await expect(app.signs).toHaveCount(0);
});

test("tapping a result keeps it picked, and Undo takes back one tap", async ({ app, page }) => {
  await app.open("#/play?cards=1,2,7,4");
  await app.enterBy("Tap");
  await app.tapOut(1, "plus", 2, "minus", "Undo");
  await expect(app.button("minus")).toHaveAttribute("aria-pressed", "false");
  await expect(app.answer).toHaveValue("1 + 2");
  await app.tapOut(3, "times", 7);
  expect(await app.dealt()).toEqual([21, 4]);
  await app.tapOut("Undo", "Undo", 7, "minus", 2, "plus", 1, "times", 4);
  await app.expectAnswer("correct");
  await page.keyboard.press("Backspace");
  await app.expectAnswer("correct");
});

test("a speed player needs one key a tap @once", async ({ app, page }) => {
  await app.open("#/play?cards=1,2,3,4");
  await app.press("Tap");
  for (const key of ["a", "q", "s", "Escape", "1", "+", "2", "q", "d", "*", "4"])
    await page.keyboard.press(key);
  await app.expectStreak(1);
  await page.keyboard.press("Enter");
  await app.expectAnswer("empty");
});

test("the coach hints by grades and backs out of a dead end", async ({ app }) => {
  await app.open("#/play?cards=3,3,8,8");
  await app.answer.fill("8/3=8/3, 8+3=11");
  await app.press("Hint");
  await expect(app.coach).toHaveAttribute("data-state", "dead-end");
  await expect(app.coach).toContainText("8 + 3 leaves no way to 24.");
  await app.press("Undo it");
  await expect(app.answer).toHaveValue("8 ÷ 3 = 8/3, ");
  const hints = [/Divide by a fraction/, /Aim for 8 ÷ 13/, /Try 3 − 83 = 13/];
  for (const given of [1, 2, 3]) {
    await app.press("Hint");
    await expect(app.coach.locator(".tip")).toHaveText(hints.slice(0, given));
  }
  await expect(app.coach.getByRole("img").last()).toHaveAccessibleName("3 minus 8 over 3 equals 1 over 3");
  await app.press("Hint", "Show me");
  await expect(app.solutions).toHaveCount(1);
  await app.expectStreak(0);
});

test("plays under other rules", async ({ app }) => {
  await app.open("#/play?cards=9,9,9&ops=pow");
  await app.answer.fill("9^9^9");
  await app.expectAnswer("unknown");
  await app.inOptions(async () => {
    await app.unfold("Advanced");
    await app.choose("Game", "Countdown");
  });
  await expect(app.cards).toHaveCount(6);
  await app.press("Give up");
  await expect(app.outcome).toBeVisible();
  await app.answer.fill(await app.solutions.first().getAttribute("data-expr"));
  await app.expectAnswer("correct");
  await app.open("#/play?target=99999&size=2");
  await expect(app.between).toContainText("No hand was found");
});

test("work survives a change of entry, and a visit to a classic hand", async ({ app }) => {
  await app.open("#/play?rules=krypto");
  const dealt = await app.dealt();
  await app.answer.fill(`(${dealt[0]}+`);
  await app.press("Tap", "Type");
  await expect(app.answer).toHaveValue(`(${dealt[0]}+`);
  await app.open("#/play");
  await expect(app.cards).toHaveCount(4);
  await app.open("#/play?rules=krypto");
  await expect(app.answer).toHaveValue(`(${dealt[0]}+`);
});

test("the coach says only what still holds", async ({ app, page }) => {
  await app.open("#/play?cards=4,7,8,8");
  await app.answer.fill("8+8+9");
  await app.press("Hint");
  await expect(app.coach).toHaveText("Mend the marked mistake first.");
  await app.answer.fill("8*7=56, ");
  await app.press("Hint", "Hint");
  await expect(app.coach).toContainText("Aim for 56");
  await app.answer.fill("8/8=1, ");
  await expect(page.getByText("Aim for")).toHaveCount(0);
  await app.press("No solution");
  await expect(app.coach).toContainText("Not quite: this hand can be solved.");
});
