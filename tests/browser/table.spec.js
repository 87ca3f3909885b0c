import { answerTo, expect, test } from "./support/app.js";

async function deal(app) {
  await app.open("#/table");
  await app.press("Deal");
  await app.cards.first().waitFor();
}

test("two people play the short game to its end, across a reload", async ({ app, page }) => {
  await app.stopClock();
  await app.open("#/table");
  await page.getByLabel("Name 1").fill("<b>Red</b>");
  await app.press("Deal");
  await app.reload();
  for (;;) {
    await app.playTableHand();
    if ((await app.next.textContent()) === "See your result") break;
    await app.tap(app.next);
  }
  await page.clock.runFor(2_000);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter");
  await expect(app.news).toHaveText("<b>Red</b> wins!");
  await expect(app.seats.last()).toHaveAttribute("data-score", "0");
});

test("running out of time locks a player out of the hand", async ({ app, page }) => {
  await app.stopClock();
  await deal(app);
  await page.keyboard.press("p");
  await expect(app.answer).toHaveValue("");
  await page.clock.fastForward("00:21");
  await expect(app.seats.last()).toContainText("Missed");
  await page.keyboard.press("p");
  await page.keyboard.press("q");
  await expect(app.news).toHaveText("Player 1 is answering");
});

test("one person plays the long game against the computer, up to its limit", async ({ app, page }) => {
  await app.stopClock();
  await app.open("#/table");
  await app.choose("Game", "Long game");
  await app.unfold("Options");
  await app.choose("Hands at most", "10");
  await app.select("Seat 2", "Computer: sharp");
  await app.press("Deal");
  for (let hand = 1; hand <= 10; hand++) {
    await expect(page.locator(".scorebar")).toContainText(`Hand ${hand} of 10`);
    await app.tap(app.button("We all give up"), app.next);
  }
  await expect(app.news).toHaveText("Computer 2 wins!");
});

test("a miss and a pass settle the hand, and the next player gets a clean board", async ({ app, page }) => {
  const picked = page.getByRole("button", { pressed: true });
  await app.stopClock();
  await deal(app);
  await app.tap(app.buzzers.first());
  await app.enterBy("Tap");
  await app.tap(app.cards.first(), app.button("times"));
  await expect(picked).toHaveCount(2);
  await app.tap(app.button("I missed"), app.buzzers.last());
  await expect(app.news).toHaveText("Player 2 is answering");
  await expect(picked).toHaveCount(0);
  await app.tap(app.button("I missed"), app.next);
  await app.tap(app.buzzers.first(), app.button("I missed"), app.button("Pass: Player 2"));
  await expect(app.news).toContainText("The cards go back.");
});

test("Enter after a right answer leaves the result up", async ({ app, page }) => {
  await app.stopClock();
  await deal(app);
  while (!answerTo(await app.dealt())) await app.tap(app.button("We all give up"), app.next);
  await page.keyboard.press("q");
  await app.solveDealt();
  await page.keyboard.press("Enter");
  await expect(app.news).toHaveText("Player 1 takes the cards");
  await page.clock.runFor(2_000);
  await page.keyboard.press("Enter");
  await expect(app.news).toHaveText("Got 24? Buzz!");
});

test("late and held buzzer keys type nothing and undo nothing @once", async ({ app, page }) => {
  await app.stopClock();
  await deal(app);
  await page.keyboard.down("q");
  await expect(app.answer).toBeFocused();
  await page.keyboard.type("pz");
  await page.clock.runFor(2_000);
  await page.keyboard.down("q");
  await page.keyboard.up("q");
  await expect(app.answer).toHaveValue("");
  await app.press("Tap");
  await expect(app.status).toHaveText("Tap a card.");
  await page.keyboard.type("a+sz");
  await expect(app.cards).toHaveCount(3);
  await expect(app.news).toHaveText("Player 1 is answering");
});

test("buzzer keys go by their place on the keyboard @once", async ({ app }) => {
  await deal(app);
  // The key in P's place on a Russian keyboard.
  await (await app.devtools()).send("Input.dispatchKeyEvent", { type: "keyDown", key: "з", code: "KeyP" });
  await expect(app.news).toHaveText("Player 2 is answering");
});

test("a tap anywhere on a buzzer only buzzes @touch", async ({ app }) => {
  await app.stopClock();
  await deal(app);
  for (const down of [0.1, 0.5, 0.9]) {
    await app.tapAt(await app.pointOn(app.buzzers.first(), 0.5, down));
    await expect(app.answering).toBeVisible();
    await expect(app.status).toHaveText("Tap a card.");
    await app.tap(app.button("I missed"), app.button("We all give up"), app.next);
  }
});

test("a second finger's tap is a buzz @touch", async ({ app }) => {
  await deal(app);
  const devtools = await app.devtools();
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const resting = { ...(await app.pointOn(app.cards.first())), id: 1 };
  const buzzing = { ...(await app.pointOn(app.buzzers.last())), id: 2 };
  await touch("touchStart", resting);
  await touch("touchStart", resting, buzzing);
  await touch("touchEnd", buzzing);
  await expect(app.news).toHaveText("Player 2 is answering");
});
