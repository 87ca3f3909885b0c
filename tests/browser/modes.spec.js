import { expect, test } from "./support/app.js";

test("practice deals by level, and can mix in impossible hands", async ({ app, page }) => {
  await app.open("#/play");
  await app.inOptions(() => app.choose("Level", "Expert"));
  await expect(page.getByTestId("terms")).toHaveText("Expert");
  await app.solveDealt();
  await app.inOptions(() => app.toggle("Mix in impossible hands"));
  let streak = 1;
  do {
    await app.expectStreak(streak++);
    await app.tap(app.next);
    await app.expectAnswer("empty");
  } while (await app.solveDealt());
  await app.press("No solution");
  await app.expectStreak(streak);
});

test("find them all", async ({ app, page }) => {
  await app.open("#/play?mode=all&cards=1,2,3,4");
  await app.answer.fill("1*2*3*4");
  await app.press("Find another");
  await app.answer.fill("(1+2+3)*4");
  await expect(app.goal).toHaveText("2 of 3 found");
  await app.answer.press("Enter");
  await app.answer.fill("4*3*2/1");
  await expect(page.getByTestId("found-news")).toContainText("That is your first answer, reordered.");
  await app.answer.fill("(1+3)*(2+4)");
  await expect(app.solutions.filter({ hasText: "Yours" })).toHaveCount(3);
  await app.press("Next hand");
  await expect(app.goal).toHaveText(/^0 of [2-5] found$/);
});

test("a sprint keeps a best, and its link deals a friend the same hands", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/play?mode=sprint");
  await app.press("Start");
  const first = await app.dealt();
  await app.solveDealt();
  await app.answer.pressSequentially(" = 24");
  await expect(app.answer).toHaveValue("");
  await app.press("Skip");
  await page.reload();
  await app.solveDealt();
  await expect(app.goal).toHaveText("2 solved");
  await page.clock.fastForward("02:00");
  await expect(app.between).toContainText("Your best at this deck, level and length: 2");
  await app.tap(app.link("Learn"));
  await expect(page).toHaveURL(/#\/learn/);
  await expect(app.between).toHaveCount(0);
  await page.goBack();
  await app.reload();
  await expect(app.between.getByRole("heading")).toHaveText("2 solved");
  await app.press("Copy a link to race a friend");
  await page.goto(await app.clipboard());
  await expect(app.between).toContainText("Your friend solved 2.");
  await app.press("Start");
  expect(await app.dealt()).toEqual(first);
  await expect(page.getByTestId("terms")).toContainText("Friend: ");
  await app.solveDealt();
  await expect(page.getByTestId("terms")).toContainText("Friend skipped it");
  await page.clock.fastForward("02:00");
  await expect(page.getByTestId("race")).toHaveText("Your friend won, 2 to 1.");
});

test.describe(() => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("the daily follows the local date, and its result gives nothing away", async ({ app, page }) => {
    await page.clock.install({ time: "2026-12-24T17:00:00Z" });
    await app.open("#/play?mode=daily");
    expect(await app.dealt()).toEqual([2, 4, 1, 9]);
    for (const stage of [1, 2, 3]) {
      await expect(app.goal).toHaveText(`Hand ${stage} of 4`);
      await app.solveDealt();
      await app.press("Next hand");
    }
    await app.press("Give up", "See your result");
    await page.reload();
    await app.press("Copy your result");
    expect(await app.clipboard()).toMatch(
      /^Twenty-Four 2026-12-25(\n✅ \d:\d\d Solved){3}\n❌ \d:\d\d Gave up\nhttp.*mode=daily&date=2026-12-25$/,
    );
  });
});

test("a hand that was given up comes back soon, then a day later, or now if one insists", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("#/play?cards=3,3,8,8");
  await app.press("Give up");
  await app.open("#/play?mode=review");
  await expect(app.between).toContainText("ready in 10 minutes");
  await page.clock.fastForward("10:01");
  expect(await app.dealt()).toEqual([3, 3, 8, 8]);
  await app.solveDealt();
  await app.press("Next hand");
  await expect(app.between).toContainText("ready in 18 hours");
  await page.clock.fastForward("10:01");
  await app.tap(app.link("Review now anyway"));
  expect(await app.dealt()).toEqual([3, 3, 8, 8]);
});

test("a due hand that is solved from a link waits for another day", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/play?cards=3,3,8,8");
  await app.press("Give up");
  await page.clock.fastForward("10:01");
  await app.open("#/play?mode=review");
  expect(await app.dealt()).toEqual([3, 3, 8, 8]);
  await app.open("#/play?cards=3,3,8,8");
  await app.expectAnswer("empty");
  await app.solveDealt();
  await app.open("#/play?mode=review");
  await expect(app.between).toContainText("ready in 18 hours");
});

test("a link to another level deals a hand of that level", async ({ app, page }) => {
  await app.open("#/play?level=expert");
  await expect(page.getByTestId("terms")).toHaveText("Expert");
  const expert = await app.dealt();
  await app.open("#/play?level=easy");
  await expect(page.getByTestId("terms")).toHaveText("Easy");
  expect(await app.dealt()).not.toEqual(expert);
});
