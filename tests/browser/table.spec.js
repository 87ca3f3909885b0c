import { expect, test } from "./support/app.js";

test("two people play the short game to its end, across a reload", async ({ app, page }) => {
  const news = page.getByTestId("table-news");
  await app.open("#/table");
  await page.getByLabel("Name 1").fill("<b>Red</b>");
  await app.press("Deal");
  await page.reload();
  while (!/wins/.test(await news.textContent())) {
    await app.press("Buzz: <b>Red</b>");
    if (!(await app.solveDealt())) await app.press("I missed", "Give up: Player 2");
    await page.locator(".next").click();
  }
  await expect(news).toHaveText("<b>Red</b> wins!");
  await expect(page.getByTestId("seat").last()).toHaveAttribute("data-cards", "0");
});

test("running out of time locks a player out of the hand", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/table");
  await app.press("Deal");
  await page.keyboard.press("p");
  await expect(app.answer).toHaveValue("");
  await page.clock.fastForward("00:21");
  await expect(page.getByTestId("seat").last()).toContainText("Missed");
  await page.keyboard.press("p");
  await page.keyboard.press("q");
  await expect(page.getByTestId("table-news")).toHaveText("Player 1 is answering");
});

test("one person plays the long game against the computer, up to its limit", async ({ app, page }) => {
  await app.open("#/table");
  await app.choose("Game", "Long game");
  await app.choose("Hands at most", "10");
  await app.choose("Seat 2", "Computer: sharp");
  await app.press("Deal");
  for (let hand = 1; hand <= 10; hand++) {
    await expect(page.locator(".scoreboard")).toContainText(`Hand ${hand} of 10`);
    await app.press("We all give up");
    await page.locator(".next").click();
  }
  await expect(page.getByTestId("table-news")).toHaveText("Computer 2 wins!");
});

test("the cards and four buzzers are on one screen", async ({ app, page }) => {
  await app.open("#/table");
  await app.choose("Players", "4");
  await app.press("Deal");
  await expect(page.locator(".felt")).toBeInViewport({ ratio: 1 });
  await expect(app.button("Buzz: Player 4")).toBeInViewport({ ratio: 1 });
});
