// The solver explains a hand, checks an answer, and takes a whole sheet.
import { expect, test } from "./support/app.js";

const leads = (page) =>
  page
    .getByTestId("lead")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.from}: ${dataset.need} ${dataset.state}`));

/** Pastes as a keyboard does, since typing cannot put a line break in a box. */
async function paste(app, text) {
  await app.page.evaluate((lines) => navigator.clipboard.writeText(lines), text);
  await app.hand.focus();
  await app.page.keyboard.press("Control+V");
}

test("the way to a solution is told a line at a time", async ({ app, page }) => {
  await app.open("#/solve?cards=2,3,5,12");
  await app.tap(page.getByTestId("explain"));
  await expect(page.getByTestId("lead")).toHaveCount(1);
  await app.press("What next?", "What next?", "What next?", "What next?");
  await expect(page.getByTestId("explain")).toHaveCount(0);
  expect(await leads(page)).toEqual([
    "2 3 5: 2 no",
    "2 3 5: 12 no",
    "2 3 5: 36 no",
    "2 3 5: 1/2 yes",
    "2 5: 5/2 yes",
  ]);
});

test("with reduced motion it is told at once, and so is why a hand is impossible", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/solve?cards=2,3,5,12");
  await app.tap(page.getByTestId("explain"));
  await expect(page.getByTestId("lead")).toHaveCount(5);
  await app.hand.fill("8 9 10 10");
  await app.expectVerdict("unsolvable");
  await app.tap(page.getByTestId("explain"));
  await page.getByTestId("lead").first().waitFor();
  const told = await leads(page);
  expect(told).toContain("9 10 10: 3 no");
  expect(told.filter((lead) => !lead.endsWith(" no"))).toEqual([]);
});

for (const [where, address, begin] of [
  ["in the solver", "#/solve?cards=2,3,5,12"],
  ["after giving up", "#/play?cards=2,3,5,12", (app) => app.press("Give up")],
]) {
  test(`a solution is replayed on its cards ${where}`, async ({ app, page }) => {
    const cards = page.locator(".hand [data-value]");
    const values = () => cards.evaluateAll((cards) => cards.map((card) => card.dataset.value).join(" "));
    await app.open(address);
    await begin?.(app);
    await app.press("› Next step", "› Next step");
    await expect.poll(values).toBe("1/2 12");
    await app.press("› Next step");
    await expect(page.getByTestId("picture").locator("rect")).toHaveCount(24);
    await app.press("‹ Step back", "‹ Step back", "‹ Step back");
    await expect.poll(values).toBe("2 3 5 12");
  });
}

test("the cards of a listed solution are not cards in play", async ({ app, page }) => {
  await app.open("#/play?cards=2,3,5,12");
  await app.press("Give up");
  await app.tap(app.solutions.first().locator("summary").first());
  await expect(page.locator(".working .card")).toHaveCount(4);
  await expect(app.cards).toHaveCount(4);
});

test("an answer is checked against the hand, or else against its own cards", async ({ app, page }) => {
  const [box, status] = [page.getByTestId("check-input"), page.getByTestId("check-status")];
  await app.open("#/solve?cards=4,7,8,8&answer=8/8=2,7-2=5");
  await expect(status).toHaveAttribute("data-state", "invalid");
  await expect(status.locator("mark")).toHaveText("8/8=2");
  await box.fill("4*(7-8/8)");
  await expect(status).toHaveAttribute("data-state", "correct");
  await expect(app.solutions.filter({ hasText: "Yours" })).toHaveAttribute("data-expr", "(7-8/8)*4");
  await app.reload();
  await expect(box).toHaveValue("4*(7-8/8)");

  await app.press("Clear");
  await app.hand.pressSequentially("8*4-7-2");
  await expect(app.verdict).toHaveAttribute("data-cards", "2 4 7 8");
  await expect(status).toHaveText("That makes 23, not 24.");
});

test("checking an answer gives no hidden solution away", async ({ app, page }) => {
  await app.open("#/solve?cards=4,7,8,8&answers=hidden&answer=4*(7-8/8)");
  await expect(page.getByTestId("check-status")).toHaveText("Yes! That makes 24.");
  await expect(app.solutions).toHaveCount(0);
});

test("a pasted sheet has each hand answered, and earlier hands are a tap away", async ({ app, page }) => {
  const rows = page.getByTestId("sheet-hand");
  await app.open("#/solve");
  await paste(app, "1. 3388\n2. 1 1 1 1\n3. 4,7,8,8");
  await expect(rows).toHaveText([/Yes/, /No/, /Yes/]);
  await app.tap(rows.first().getByRole("button"));
  await expect(app.verdict).toHaveAttribute("data-cards", "3 3 8 8");
  await page.goBack();
  await app.tap(rows.nth(1).getByRole("button"));
  await app.tap(page.getByTestId("recent-hand"));
  await expect(app.verdict).toHaveAttribute("data-cards", "3 3 8 8");
});

/** Keeps the search's worker from loading until the function that it returns is called. */
async function holdWorker(context) {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await context.route("**/solver_bg.wasm", (route) => held.then(() => route.continue()));
  return letThrough;
}

test("results that come late do not scroll the page @touch", async ({ app, page, context }) => {
  const letThrough = await holdWorker(context);
  const scrolled = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return scrollY;
    });
  await app.open("#/solve?cards=2,3,5,12");
  await app.tap(page.getByTestId("explain"));
  await page.getByTestId("lead").first().waitFor();
  await app.hand.fill("8 9 10 10");
  await app.expectVerdict("unsolvable");
  const before = await scrolled();
  letThrough();
  await app.link(/^Swap/).waitFor();
  expect(await scrolled()).toBe(before);
});

test("more operations are offered once nothing will move the link, and for one hand only", async ({
  app,
  page,
  context,
}) => {
  const letThrough = await holdWorker(context);
  await app.open("#/solve?cards=1,1,1,1");
  await page.locator("progress").waitFor({ state: "attached" });
  await expect(app.link("Try with more operations")).toHaveCount(0);
  letThrough();
  await app.tap(app.link("Try with more operations"));
  await app.expectVerdict("solvable");
  await app.press("1", "1", "2", "2");
  await app.expectVerdict("unsolvable");
});

test("a keyboard works on arrival, and never loses its place @once", async ({ app, page }) => {
  await app.open("#/solve?cards=1,2,3,4&answers=hidden");
  await app.button("Show the solutions").press("Enter");
  await expect(page.locator(".answers-shown")).toBeFocused();
  await app.reload();
  await expect(app.hand).toBeFocused();
  await page.keyboard.type("3388");
  await expect(app.verdict).toHaveAttribute("data-cards", "3 3 8 8");
  await app.open("#/settings");
  await page.getByRole("radio", { name: "English" }).press("ArrowRight");
  await expect(page.getByRole("radio", { name: "简体中文" })).toBeFocused();
});
