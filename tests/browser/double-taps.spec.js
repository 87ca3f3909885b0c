// The second half of a double tap lands on whatever has taken the first half's place.
import { expect, test } from "./support/app.js";

/** Left, middle and right, high and low. */
const SPOTS = [
  [0.1, 0.8],
  [0.5, 0.5],
  [0.9, 0.2],
];

test("a double tap on Next hand deals one daily hand, and keeps the streak", async ({ app }) => {
  await app.open("#/play?mode=daily");
  for (const [at, spot] of SPOTS.entries()) {
    await app.solveDealt();
    await app.doubleTapAt(await app.pointOn(app.next, ...spot), () => app.signs.first().waitFor());
    await expect(app.goal).toHaveText(`Hand ${at + 2} of 4`);
    await expect(app.answer).toHaveValue("");
    await expect(app.coach).toHaveCount(0);
    await app.expectStreak(at + 1);
  }
});

test("a double tap on Find another gives nothing up", async ({ app }) => {
  await app.open("#/play?mode=all&cards=1,2,3,4");
  for (const spot of SPOTS) {
    await app.answer.fill("1*2*3*4");
    await app.doubleTapAt(await app.pointOn(app.button("Find another"), ...spot), () =>
      app.expectAnswer("empty"),
    );
    await expect(app.answer).toHaveValue("");
    await expect(app.button("Give up")).toBeVisible();
    await expect(app.goal).toHaveText("1 of 3 found");
  }
});

test("a double tap on Give up leaves the answer on show", async ({ app }) => {
  await app.open("#/play?cards=3,3,8,8");
  await app.doubleTapAt(await app.pointOn(app.button("Give up")), () => app.solutions.waitFor());
  await expect(app.solutions).toHaveAttribute("data-expr", "8/(3-8/3)");
  await expect(app.outcome).toBeInViewport();
});

test("a double tap on Start or Skip passes over one hand at most", async ({ app }) => {
  const played = () =>
    app.page.evaluate(() => {
      const key = Object.keys(localStorage).find((it) => it.includes(":game:"));
      return JSON.parse(localStorage[key]).data.sprint.played;
    });
  await app.open("#/play?mode=sprint");
  await app.doubleTapAt(await app.pointOn(app.button("Start")), () => app.signs.first().waitFor());
  expect(await played()).toBe(0);
  await app.doubleTapAt(await app.pointOn(app.button("Skip")), () => expect.poll(played).toBe(1));
  expect(await played()).toBe(1);
});

test("a double tap at the table takes one step", async ({ app }) => {
  await app.stopClock();
  await app.open("#/table");
  for (const [control, news] of [
    [app.button("Deal"), "Got 24? Buzz!"],
    [app.buzzers.first(), "Player 1 is answering"],
    [app.button("I missed"), "Missed. Anyone else?"],
    [app.button("We all give up"), "The cards go back."],
    [app.next, "Got 24? Buzz!"],
  ]) {
    const expectNews = () => expect(app.news).toContainText(news);
    await app.doubleTapAt(await app.pointOn(control), expectNews);
    await expectNews();
  }
});

test("a control that has just appeared soon takes a tap", async ({ app, hasTouch }) => {
  await app.open("#/play?cards=3,3,8,8");
  // `app.tap` would skip the pause.
  for (const control of [app.button("Give up"), app.next]) await (hasTouch ? control.tap() : control.click());
  await expect(app.signs).toHaveCount(4);
});
