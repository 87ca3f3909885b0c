import { expect, test } from "./support/app.js";

test("solves as you type, and keeps the hand in the address", async ({ app, page }) => {
  await app.open("");
  await app.expectVerdict("empty");
  const entries = await page.evaluate(() => history.length);
  await app.hand.pressSequentially("8 7 8");
  await app.expectVerdict("incomplete");
  await app.hand.pressSequentially(" 4");
  await expect(app.verdict).toContainText("3 solutions, written 7 ways");
  expect(await app.verdict.evaluate((verdict) => ({ ...verdict.dataset }))).toMatchObject({
    state: "solvable",
    cards: "4 7 8 8",
    target: "24",
    solutions: "3",
    forms: "7",
    expectedSeconds: expect.stringMatching(/^\d+\.\d+$/),
  });
  await expect(app.solutions).toHaveCount(3);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(app.hand).toHaveValue("8 7 8 4");
});

test("takes taps, deals and famous hands, and Back returns", async ({ app, page }) => {
  await app.open("#/solve");
  await app.press("4, 4, 7 and 7");
  await expect(app.verdict).toContainText("Needs a fraction");
  await app.press("Clear", "1", "5", "5", "13", "Remove the last card", "5");
  await expect(app.verdict).toHaveAttribute("data-cards", "1 5 5 5");
  await expect.soft(app.solutions).toBeInViewport();
  await app.press("Deal me one");
  await expect(app.verdict).toHaveAttribute("data-solutions", /\d/);
  await expect(app.solutions).toHaveCount(0);
  await page.goBack();
  await expect(app.hand).toHaveValue("1 5 5 5");
  await page.goBack();
  await expect(app.hand).toHaveValue("4 4 7 7");
});

test("the keypad starts afresh on a full hand, takes Enter, and deletes whole cards", async ({
  app,
  page,
}) => {
  await app.open("#/solve");
  await app.press(..."44773388");
  await expect(app.verdict).toHaveAttribute("data-cards", "3 3 8 8");
  await app.press("3", "8");
  await page.keyboard.press("Enter");
  await expect(app.solutions).toHaveAttribute("data-expr", /^(3\*8|8\*3)$/);
  await app.hand.fill("1000 24");
  await app.press("Remove the last card");
  await expect(app.hand).toHaveValue("1000");
  await expect(page.locator(".places button.card")).toHaveCount(1);
});

test("the keypad and the target follow the rules", async ({ app, page }) => {
  const target = page.getByLabel("Target");
  await app.open("#/solve?rules=countdown&target=952");
  await app.press("25", "100");
  await expect(app.hand).toHaveValue("25 100");
  await app.press("Options", "Back to the classic rules");
  await expect(target).toHaveValue("24");
  await expect(app.button("100")).toHaveCount(0);
  await target.fill("2x");
  await app.hand.fill("3 3 8 8");
  await expect(target).toHaveValue("2x");
  await expect(page.locator(".terms .fault")).toContainText("“2x” is not a target");
  await target.fill("24");
  await app.expectVerdict("solvable");
});

test("a half-entered hand and a folded list outlast Back, a reload and the navigation", async ({
  app,
  page,
}) => {
  await app.open("#/solve");
  await app.press("4", "5");
  await app.expectKept("Solve", () => expect(app.hand).toHaveValue("4 5"));
  await app.press("5", "6");
  await app.tap(app.solutions.locator("summary").first());
  await app.expectKept("Solve", () => expect(page.locator(".solutions details[open]")).toHaveCount(0));
});

test("a solution opens to its steps and forms, and can be copied and played", async ({ app, page }) => {
  await app.open("#/solve?cards=3,3,8,8");
  await expect(app.solutions).toHaveAttribute("data-expr", "8/(3-8/3)");
  await expect(page.getByRole("img", { name: "3 minus 8 over 3 equals 1 over 3" })).toBeVisible();
  await app.press("Copy");
  const copied = await app.clipboard();
  await app.tap(app.link("Play this hand"));
  await app.answer.fill(copied);
  await app.expectAnswer("correct");

  await app.open("#/solve?cards=4,5,5,6");
  await app.tap(page.getByText("Ways to write it"));
  await expect(page.locator(".forms li")).toHaveCount(40);
});

test("can keep the answers to itself", async ({ app }) => {
  await app.open("#/solve");
  await app.press("Options");
  await app.toggle("Just tell me if it can be done");
  await app.hand.fill("4477");
  await app.expectVerdict("solvable");
  await expect(app.solutions).toHaveCount(0);
  await expect(app.verdict).toHaveText("Yes, it makes 24");
  await app.press("Show the solutions");
  await expect(app.solutions).toHaveCount(1);
  await app.hand.fill("1234");
  await expect(app.solutions).toHaveCount(0);
});

test("an impossible hand has ways out", async ({ app, page }) => {
  await app.open("#/solve?cards=1,1,1,1");
  await app.expectVerdict("unsolvable");
  await expect(page.locator(".nearest")).toContainText("= 4");
  await app.tap(app.link(/^Swap/));
  await app.expectVerdict("solvable");
  await page.goBack();
  await app.tap(app.link("Try with more operations"));
  await app.expectVerdict("solvable");
  await expect(app.solutions.first()).toHaveAttribute("data-expr", "(1+1+1+1)!");
  await app.open("#/solve?cards=1,1,1,1&ops=pow");
  await app.expectVerdict("unknown");
});

test("the rules live in the address", async ({ app, page }) => {
  await app.open("#/solve?cards=3,3,8,8");
  await app.press("Options");
  await app.unfold("Advanced");
  await app.toggle("Fractions allowed");
  await app.expectVerdict("unsolvable");
  await page.getByLabel("Target").fill("22");
  await app.expectVerdict("solvable");
  expect(page.url()).toContain("#/solve?cards=3,3,8,8&target=22&fractions=off");
  await app.hand.fill("3 8 = 11");
  await app.expectVerdict("incomplete");
  await app.hand.press("Enter");
  await expect(app.solutions).toHaveAttribute("data-expr", "8+3");
  await app.open("#/solve?cards=25,50,75,100,3,6&rules=countdown&target=998");
  await expect(app.verdict).toHaveAttribute("data-target", "998");
  await app.open("#/solve?cards=1,1,2,2,3,3&rules=countdown&target=999");
  await expect(page.locator(".nearest")).toContainText("= 81");
});

test("bad input gets a message that names the cause, as text", async ({ app, page }) => {
  await app.open("#/solve");
  for (const [typed, message] of [
    ["1 2 3 <img>", "“<img>” is not a card"],
    ["1 2 3 10000", "9,999"],
    ["1 2 3 4 5 6 7 8", "2 to 7"],
    ["1 ".repeat(200), "300 characters"],
  ]) {
    await app.hand.fill(typed);
    await app.expectVerdict("refused");
    await expect(app.verdict).toContainText(message);
    await expect(app.hand).toHaveValue(typed);
  }
  await app.open("#/solve?cards=1,2,3,4&ops=magic");
  await expect(app.verdict).toContainText("“ops” cannot be “magic”");
  for (const address of [
    "#/play?cards=%3Cb%3E%",
    "#/atlas?deck=9",
    "#/worksheet?hands=1_2",
    "#/check?target=x",
    "#/<i>",
  ]) {
    await app.open(address);
    await expect(page.getByRole("heading")).toHaveText("This link cannot be opened");
    await expect(page.getByRole("alert").locator("*")).toHaveCount(0);
  }
});
