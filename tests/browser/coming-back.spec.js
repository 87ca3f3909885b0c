// What a player finds on the day after.
import { expect, test } from "./support/app.js";

test("a child finishes the easy daily, and is offered it again the next day", async ({ app, page }) => {
  const today = page.getByTestId("today").getByRole("link");
  await page.clock.install({ time: "2026-12-25T09:00:00Z" });
  await app.open("#/play");
  await app.playBy("Easy daily");
  for (const stage of [1, 2, 3]) {
    await expect(app.goal).toHaveText(`Hand ${stage} of 3`);
    await app.solveDealt();
    await app.tap(app.next);
  }
  await expect(app.between).toContainText("Today’s hands are done");
  await app.open("#/solve");
  await expect(today).toHaveText(["Lesson: Make 24", "Practice"]);
  await page.clock.fastForward("24:00:00");
  await expect(today).toHaveText(["Lesson: Make 24", "Easy daily"]);
  await app.open("#/progress");
  await expect(page.getByTestId("days")).toHaveAttribute("data-value", "1");
  await expect(page.getByTestId("days-played").locator(".done")).toHaveText([/^25/]);
  await expect(page.getByText("Safari")).toBeHidden();
});

test("sprints of each day are drawn with their best", async ({ app, page }) => {
  await page.clock.install({ time: "2026-12-25T09:00:00Z" });
  await app.open("#/play?mode=sprint");
  await app.tap(app.link("30 s"));
  for (const score of [2, 1]) {
    await app.tap(app.between.locator(".next"));
    for (let solved = 1; solved <= score; solved++) {
      await app.solveDealt();
      await expect(app.goal).toHaveText(`${solved} solved`);
    }
    await page.clock.fastForward("00:31");
    await expect(app.between.getByRole("heading")).toHaveText(`${score} solved`);
    await page.clock.fastForward("24:00:00");
  }
  await app.open("#/progress");
  await expect(page.getByRole("img", { name: "From 2026-12-25 to 2026-12-26. Best 2." })).toBeVisible();
  await expect(page.getByTestId("days")).toHaveAttribute("data-value", "2");
});

test("the computer is an opponent in plain view", async ({ app }) => {
  await app.open("#/table");
  await app.choose("Play against", "The computer");
  await app.press("Deal");
  await expect(app.seats).toHaveText([/Player 1/, /Computer/]);
});
