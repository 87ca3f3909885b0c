import AxeBuilder from "@axe-core/playwright";
import { answerTo, expect, test } from "./support/app.js";

async function deal(app, game, setUp = async () => {}) {
  await app.stopClock();
  await app.open("#/table");
  await app.choose("Game", game);
  await setUp();
  await app.press("Deal");
  await app.cards.first().waitFor();
}

const expectScores = (app, scores) =>
  expect.poll(() => app.seats.evaluateAll((seats) => seats.map((it) => +it.dataset.score))).toEqual(scores);

/** Deals a tournament, and puts 1 2 3 4 in place of its first hand. */
async function tournament(app, setUp) {
  await deal(app, "Tournament", setUp);
  await app.open("#/learn");
  await app.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith(":table"));
    const save = JSON.parse(localStorage[key]);
    save.data.hand = { puzzle: "cards=1,2,3,4", solution: "1*2*3*4", is_impossible: false, level: "medium" };
    localStorage[key] = JSON.stringify(save);
  });
  await app.open("#/table");
}

/** Expects the same news, cards and scores after a reload, and after going away and Back. */
async function expectKept(app, news) {
  const shown = async () => {
    await expect(app.news).toHaveText(news);
    return [await app.cards.allTextContents(), await app.seats.allTextContents()];
  };
  const before = await shown();
  await app.reload();
  expect(await shown()).toEqual(before);
  await app.tap(app.link("Learn"));
  await app.page.goBack();
  expect(await shown()).toEqual(before);
}

test("Krypto doubles a run, charges a false call, and ends after ten hands", async ({ app, page }) => {
  await deal(app, "Krypto", async () => {
    await app.unfold("Options");
    await app.toggle("Solvable hands only");
  });
  await expect(app.cards).toHaveCount(5);
  await app.tap(app.buzzers.last());
  await page.clock.fastForward("00:31");
  await expectKept(app, "Player 2 loses a point, and sits this hand out.");
  await app.press("Deal afresh");
  await expect(app.news).toContainText("Buzz!");
  await expect(app.seats.last()).toContainText("Sits out");
  await page.clock.fastForward("03:01");
  await expect(app.news).toHaveText("Time is up. New cards, then.");
  await app.press("Deal afresh");
  for (let hand = 1; hand <= 10; hand++) {
    await expect(app.news).toContainText("Buzz!");
    await expect(page.locator(".scorebar")).toContainText(`Hand ${hand} of 10`);
    await app.tap(app.buzzers.first(), app.button("Said it right"));
    await expect(app.news).toHaveText(`Player 1 scores ${2 ** (hand - 1)}`);
    await app.tap(app.next);
  }
  await expectKept(app, "Player 1 wins!");
  await expectScores(app, [1023, -1]);
  await app.press("New game", "Deal");
  await expect(app.cards).toHaveCount(5);
  await expectScores(app, [0, 0]);
});

test("a tournament's last step is named and met by touch @touch", async ({ app, page }) => {
  await tournament(app);
  await expect(page.getByText("Worth 2 points")).toBeVisible();
  await app.tap(app.buzzers.first());
  await app.press("8", "times", "4");
  await expect(page.getByTestId("call-status")).toHaveText("That makes 32, not 24.");
  await expect(app.button("Call it")).toBeDisabled();
  await app.press("Delete", "3", "Call it");
  await expect(app.news).toHaveText("Player 1, finish with 8 × 3");
  await app.tapOut("1", "times", "2", "times", "4", "times", "3");
  await expectScores(app, [2, 0]);
});

test("a tournament by keyboard survives a reload in every phase @once", async ({ app, page }) => {
  const call = page.getByTestId("call-input");
  await tournament(app);
  await expectKept(app, "Got 24? Buzz!");
  await page.keyboard.press("p");
  await expect(call).toBeFocused();
  await page.keyboard.type("3x");
  await expectKept(app, "Player 2, name your last step");
  await call.press("End");
  await page.keyboard.type("8\n");
  await expect(app.answer).toBeFocused();
  await page.keyboard.type("(1+2+3)*4");
  await expectKept(app, "Player 2, finish with 3 × 8");
  await app.expectAnswer("invalid");
  await page.clock.fastForward("00:21");
  await expectKept(app, "Missed. Anyone else?");
  await expect(page.getByTestId("table-miss")).toHaveText(
    "Player 2 did not end with the step that they called.",
  );
  await page.keyboard.press("q");
  await expect(call).toHaveValue("");
  await page.keyboard.type("6*4\n");
  await app.answer.fill("4*(1+2+3)");
  await expectKept(app, "Player 1 scores 2");
  await app.tap(app.next);
  await expect(app.news).toHaveText("Got 24? Buzz!");
  await expect(page.getByTestId("table-miss")).toBeEmpty();
  await page.clock.fastForward("01:01");
  await expectKept(app, "Time is up. The hand is set aside.");
  await expectScores(app, [2, 0]);
});

test("face to face, the table turns to whoever buzzes @touch", async ({ app, page }) => {
  const turned = (part) => expect(part).toHaveCSS("rotate", "180deg");
  await deal(app, "Short game", async () => {
    await app.toggle("Sit face to face");
    await app.unfold("Options");
    await app.toggle("Solvable hands only");
  });
  await turned(app.seats.last());
  await turned(page.locator(".far-side .hand"));
  const place = await app.pointOn(app.buzzers.last());
  await app.tap(app.buzzers.last());
  await turned(page.locator(".console"));
  expect(await app.pointOn(app.buzzers.last())).toEqual(place);
  await app.tap(app.button("I missed"), app.buzzers.first());
  await expect(page.locator(".console")).toHaveCSS("rotate", "none");
  await app.answer.fill(answerTo(await app.dealt()));
  await expectScores(app, [4, 0]);
});

test("the set-up keeps every name, across changes and a reload", async ({ app, page }) => {
  await app.open("#/table");
  await page.getByLabel("Name 1").fill("Ana");
  await page.getByLabel("Name 2").fill("Bo");
  await app.choose("Players", "3");
  await app.choose("Game", "Tournament");
  await app.reload();
  await app.press("Deal");
  await expect(app.seats).toHaveText([/Ana0 points/, /Bo0 points/, /Player 3/]);
});

test("naming the last step passes the accessibility checks", async ({ app, page }) => {
  await app.open("#/table");
  await app.choose("Game", "Tournament");
  await app.press("Deal");
  await app.cards.first().waitFor();
  await app.tap(app.buzzers.last(), app.button("3"), app.button("times"), app.button("8"));
  await app.settle();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a pair of hands that share an unknown is dealt by the worker, and shown whole", async ({
  app,
  page,
}) => {
  await deal(app, "Short game", async () => {
    await app.unfold("Options");
    await app.tap(page.getByTestId("decks"), page.locator(".gallery label", { hasText: "Missing number" }));
  });
  await expect(app.cards).toHaveCount(6);
  await app.tap(app.buzzers.first());
  await expect(page.getByTestId("value-of-x")).toBeVisible();
  await app.press("I missed", "We all give up");
  await expect(page.locator(".shown-answer .math")).toHaveText([/^x = \d$/, / = 24$/, / = 24$/]);
});

test("a set-up that no hand fits says so, and can be changed", async ({ app, page }) => {
  await app.open("#/table");
  await app.unfold("Options");
  await app.unfold("Rules of the hands");
  await app.unfold("Advanced");
  await app.choose("Cards in a hand", "2");
  await page.getByLabel("Target").fill("997");
  await app.press("Deal");
  await expect(app.news).toHaveText("No hand to deal");
  await app.press("New game");
  await app.unfold("Options");
  await app.unfold("Rules of the hands");
  await app.unfold("Advanced");
  await app.press("Back to the classic rules", "Deal");
  await expect(app.cards).toHaveCount(4);
});
