import { expect, test } from "./support/app.js";

test("a newcomer is offered the rules, learns them by tapping, and earns stars", async ({ app, page }) => {
  await app.open("#/play");
  await app.tap(app.link("New here? Learn in a minute"));
  await expect(page.getByTestId("prompt")).toContainText("Tap");
  await expect(app.timer).toHaveCount(0);
  await app.tap(app.cards.first(), app.button("times"), app.cards.last(), app.next);
  for (const size of [2, 3, 4]) {
    await app.expectAnswer("empty");
    await expect(app.cards).toHaveCount(size);
    if (size === 3) {
      const dealt = await app.dealt();
      await app.reload();
      expect(await app.dealt()).toEqual(dealt);
      await app.press("Hint");
      await expect(app.coach).toContainText("Try");
    }
    await app.solveDealt();
    await app.tap(app.next);
  }
  await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  await app.tap(app.link("All lessons"));
  await expect(page.getByTestId("lesson").first().getByRole("img")).toHaveAccessibleName("2 of 3 stars");
  await expect(page.getByTestId("lesson").nth(1)).toContainText("Next");
});

test("a solution leads to its lesson, which shows a hand and begins the next", async ({ app, page }) => {
  await app.open("#/solve?cards=1,5,5,5");
  await expect(app.solutions).toHaveAttribute("data-technique", "fraction");
  await app.tap(app.link("Use a fraction"));
  await app.press("Show me", "Next step", "Next step");
  await expect(page.locator(".replay-steps li")).toHaveCount(3);
  await app.press("My turn");
  await expect(app.cards).toHaveCount(3);
  await expect(page.getByTestId("prompt")).toContainText("aim for");
});

test("a technique is practised, hinted at, and found in the atlas", async ({ app, page }) => {
  await app.open("#/play?technique=two-pairs");
  await app.press("Hint");
  await expect(app.coach).toContainText("Two pairs");
  await app.open("#/atlas?holding=3,3,8");
  await app.select("Technique", "Divide by a fraction");
  await expect(page.getByRole("link", { name: "Play 3 3 8 8" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Play 1 3 3 8" })).toHaveCount(0);
});

test("a round ends on its tenth hand, and Progress then offers a drill", async ({ app, page }) => {
  await app.open("#/play");
  await app.inOptions(async () => {
    await expect(page.getByRole("radio", { name: "Just right" })).toBeChecked();
    await app.toggle("Deal the next hand at once");
    await app.toggle("Sound");
  });
  const missed = await app.dealt();
  await app.press("Give up", "Next hand");
  for (let streak = 1; streak <= 9; streak++) {
    await app.expectAnswer("empty");
    await app.solveDealt();
    await app.expectStreak(streak);
    if (streak === 1) await expect(page.getByTestId("milestone")).toHaveText("Your first hand!");
  }
  await expect(page.getByTestId("round-finish")).toContainText("9 of 10");
  await app.press("New round");
  await app.open("#/progress");
  await expect(page.getByTestId("badges")).toContainText("5 in a row!");
  await expect(page.getByTestId("rating")).toHaveCount(0);
  await app.unfold("History");
  await app.tap(app.link("Drill these"));
  expect(await app.dealt()).toEqual(missed);
});

test("a sprint's report answers what was skipped, and offers it again", async ({ app, page }) => {
  await app.open("#/play?mode=sprint&hands=3,3,8,8_6,6,6,6");
  await app.press("Start");
  await app.cards.first().waitFor();
  await page.keyboard.press("ArrowDown");
  await app.answer.fill("6+6+6+6");
  await expect(page.getByTestId("laps").locator("li").first()).toContainText(
    /8 ÷ \(3 − 8 ÷ 3\).*Skipped · par/,
  );
  await app.tap(app.link("Retry the slow ones"));
  await expect(app.button("Hint")).toBeVisible();
  expect(await app.dealt()).toEqual([3, 3, 8, 8]);
});

test("the calendar opens a past day, which adds nothing to the run", async ({ app, page }) => {
  await page.clock.install({ time: "2026-12-25T12:00:00Z" });
  await app.open("#/play?mode=daily");
  await app.press("Calendar");
  await expect(app.link("26")).toHaveCount(0);
  await app.tap(app.link("24"));
  await expect(page.getByTestId("terms")).toContainText("2026-12-24");
  for (const stage of [1, 2, 3, 4]) {
    await expect(app.goal).toHaveText(`Hand ${stage} of 4`);
    await app.solveDealt();
    await app.tap(app.next);
  }
  await app.press("Calendar");
  await app.tap(app.link("24 done"));
  await app.tap(app.link("Play today’s"));
  await expect(app.goal).toHaveText("Hand 1 of 4");
  await expect(page).toHaveURL(/mode=daily$/);
});
