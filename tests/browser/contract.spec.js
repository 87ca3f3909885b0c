// Every board behaves alike: one table of behaviours, run on each.
import { answerTo, expect, test } from "./support/app.js";

const SET = "hands=1,3,5,8_4,7,8,8";

/** Each is opened with a hand ready to be answered. */
const BOARDS = {
  practice: { address: "#/play" },
  linked: { address: "#/play?cards=1,3,5,8" },
  daily: { address: "#/play?mode=daily" },
  "find all": { address: "#/play?mode=all&cards=1,2,3,4", goesOn: true },
  sprint: { address: `#/play?mode=sprint&${SET}`, begin: (app) => app.press("Start"), movesOn: true },
  lesson: { address: "#/learn?lesson=mix-1&deal=4" },
  set: { address: `#/set?${SET}`, marksLater: true },
  table: { address: "#/table", begin: buzzForSolvableHand, movesOn: true },
  projector: { address: `#/project?${SET}`, box: "class-answer", goesOn: true },
};

async function buzzForSolvableHand(app) {
  await app.unfold("Options");
  await app.toggle("Solvable hands only");
  await app.choose("Time to answer", "200 s");
  await app.tap(app.page.getByTestId("table-deal"), app.buzzers.first());
}

const values = async (app) => (await app.dealt()).sort((one, other) => one - other);
const writes = (page) => page.evaluate(() => window.writes);

const BEHAVIOURS = {
  async "the text is judged as it is typed, and outlasts a reload"({ app, box, expectState }) {
    const [first] = await app.dealt();
    await box.fill(`${first}+`);
    await expectState("incomplete");
    await box.fill("99+");
    await expectState("invalid");
    await app.reload();
    await expect(box).toHaveValue("99+");
    await expectState("invalid");
  },

  async "the method can be changed on a fresh hand, and changes no work"({ app, board, box }) {
    test.skip(Boolean(board.box), "it has no cards to tap");
    const method = app.page.getByTestId("method");
    const label = await method.textContent();
    await app.tap(method);
    await expect(method).not.toHaveText(label);
    await app.enterBy("Tap");
    const [a, b, ...rest] = await app.dealt();
    await app.tap(app.cards.nth(0), app.signs.first(), app.cards.nth(1));
    await app.tap(method);
    await expect(box).toHaveValue(`${a} + ${b} = ${a + b}, `);
    await app.tap(method);
    await expect.poll(() => values(app)).toEqual([a + b, ...rest].sort((one, other) => one - other));
  },

  async "“no solution” is understood"({ app, board, box, expectState }) {
    await box.pressSequentially("no sol");
    await expectState("incomplete");
    await box.pressSequentially("ution");
    if (board.address === "#/table")
      await expect(app.page.getByTestId("table-miss")).toContainText("has one");
    else await expectState(board.marksLater ? "unknown" : "wrong");
  },

  async "a win stands, whatever is typed next"({ app, board, box, expectState }) {
    test.skip(Boolean(board.movesOn), "the box goes with the hand");
    const answer = answerTo(await app.dealt());
    await box.fill(answer);
    await expectState("correct");
    await box.fill(`${answer}+99`);
    await expectState("invalid");
    await expect(app.page.locator(board.goesOn ? ".finds li" : ".medal")).toHaveCount(1);
    if (!board.goesOn) await expect(app.status).toContainText("Another try");
  },

  async "an idle hand writes nothing"({ app }) {
    await app.dealt();
    await app.page.evaluate(() => {
      const setItem = Storage.prototype.setItem;
      window.writes = 0;
      Storage.prototype.setItem = function (...item) {
        window.writes += 1;
        return setItem.apply(this, item);
      };
    });
    await app.page.clock.runFor(500);
    const before = await writes(app.page);
    await app.page.clock.runFor(5000);
    expect(await writes(app.page)).toBe(before);
  },
};

for (const [name, board] of Object.entries(BOARDS)) {
  for (const [behaviour, check] of Object.entries(BEHAVIOURS)) {
    test(`${name}: ${behaviour} @once`, async ({ app, page }) => {
      await app.stopClock();
      await app.open(board.address);
      await board.begin?.(app);
      const box = page.getByTestId(`${board.box ?? "answer"}-input`);
      const status = board.box ? page.locator("#class-status") : app.status;
      await box.waitFor();
      await check({
        app,
        board,
        box,
        expectState: (state) => expect(status).toHaveAttribute("data-state", state),
      });
    });
  }
}

test("Find all asks which solution typed steps stand for", async ({ app, page }) => {
  const [found, readings] = [page.getByTestId("found"), page.getByTestId("reading")];
  await app.open("#/play?mode=all&cards=1,1,2,10");
  await app.answer.fill("1+1=2, 2+10=12, 2*12");
  await expect(readings).toHaveCount(2);
  await expect(found).toHaveAttribute("data-value", "0");
  await app.tap(page.getByTestId("method"));
  await expect(readings).toHaveCount(2);
  await app.tap(readings.first());
  await expect(found).toHaveAttribute("data-value", "1");
  await app.press("Find another");
  await app.answer.fill("1+1=2, 2+10=12, 2*12");
  await app.tap(readings.last());
  await app.tap(app.link("Me"));
  await app.unfold("History");
  await expect(page.getByText("With a hint").last()).toBeVisible();
});

test("advice names only what is on the table", async ({ app, page }) => {
  const advice = page.getByTestId("advice");
  await app.open("#/play?cards=1,3,5,8");
  await app.enterBy("Tap");
  await app.press("Hint", "Hint", "Hint");
  await expect(advice.last()).toHaveAttribute("data-uses", "5 3");
  await expect(page.locator(".card.advised")).toHaveCount(2);
  await app.tapOut("8", "minus", "3");
  await expect(advice).toHaveCount(0);
});

test("Enter out of habit, or a double tap, skips no example", async ({ app, page }) => {
  await app.stopClock();
  await app.open("#/learn?lesson=partner&deal=1");
  await app.press("Show me", "Next step");
  await app.doubleTapAt(await app.pointOn(app.next), () => app.button("My turn").waitFor());
  await page.keyboard.press("Enter");
  await expect(app.next).toHaveText("My turn");
  await page.clock.runFor(1200);
  await page.keyboard.press("Enter");
  await expect(app.signs.first()).toBeVisible();
});

test("the way back to Practice keeps the rules", async ({ app }) => {
  await app.open("#/play?target=10");
  const hand = await app.dealt();
  await app.playBy("Sprint");
  await app.playBy("Practice");
  await expect(app.goal).toHaveText("Make 10");
  expect(await app.dealt()).toEqual(hand);
});
