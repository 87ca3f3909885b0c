// Several fingers at once, the caret, the scroll position, and the smallest phone.
import { expect, test } from "./support/app.js";

async function deal(app, setUp = async () => {}) {
  await app.stopClock();
  await app.open("#/table");
  await setUp();
  await app.press("Deal");
  await app.cards.first().waitFor();
}

/** `down` puts one more finger on a control, and gives the means to move it and to lift it. */
async function fingers(app) {
  const devtools = await app.devtools();
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const held = new Set();
  let count = 0;
  const down = async (control) => {
    const finger = { ...(await app.pointOn(control)), id: count++ };
    await send("touchStart", [...held.add(finger)]);
    return {
      async slide(rise) {
        finger.y -= rise;
        await send("touchMove", [...held]);
      },
      async lift() {
        held.delete(finger);
        await send("touchEnd", [finger]);
      },
    };
  };
  const tap = async (...controls) => {
    for (const control of controls) await (await down(control)).lift();
  };
  return { down, tap };
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test.describe(`at a table of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("the first to press has the buzz, though they lift last @touch", async ({ app }) => {
      await deal(app);
      const { down, tap } = await fingers(app);
      const first = await down(app.buzzers.last());
      await tap(app.buzzers.first());
      await first.lift();
      await expect(app.news).toHaveText("Player 2 is answering");
    });

    test("a finger resting on a buzzer stops no tap, and lifting it is no buzz @touch", async ({ app }) => {
      await deal(app);
      const { down, tap } = await fingers(app);
      await tap(app.buzzers.first());
      await app.answering.waitFor();
      const resting = await down(app.buzzers.last());
      await tap(app.cards.first(), app.signs.first(), app.cards.last());
      await expect(app.cards).toHaveCount(3);
      await tap(app.button("Undo"));
      await expect(app.cards).toHaveCount(4);
      await tap(app.button("I missed"));
      await expect(app.news).toHaveText("Missed. Anyone else?");
      await resting.lift();
      await tap(app.button("We all give up"));
      await expect(app.next).toBeVisible();
    });

    test("a tap counts once, even if a rival's falls within it, and a slide not at all @touch", async ({
      app,
    }) => {
      await deal(app);
      const { down, tap } = await fingers(app);
      await tap(app.buzzers.first(), app.cards.first());
      await expect(app.cards.first()).toHaveAttribute("aria-pressed", "true");
      const onSign = await down(app.signs.first());
      await tap(app.buzzers.last());
      await onSign.lift();
      await expect(app.signs.first()).toHaveAttribute("aria-pressed", "true");
      const sliding = await down(app.button("I missed"));
      for (const rise of [20, 20, 20]) await sliding.slide(rise);
      await sliding.lift();
      await tap(app.cards.last());
      await expect(app.cards).toHaveCount(3);
    });

    test("a Pass tapped after a rival's buzz meets no other control @touch", async ({ app }) => {
      await deal(app);
      const pass = app.button("Pass: Player 1");
      const place = await pass.boundingBox();
      const points = [];
      for (const down of [0.05, 0.5, 0.95]) points.push(await app.pointOn(pass, 0.9, down));
      await app.tap(app.buzzers.last());
      await expect(pass).toBeDisabled();
      await app.settle();
      expect(await pass.boundingBox()).toEqual(place);
      for (const point of points) await app.tapAt(point);
      await app.tap(app.cards.first());
      await expect(app.cards.first()).toHaveAttribute("aria-pressed", "true");
      await expect(app.news).toHaveText("Player 2 is answering");
    });
  });
}

test("face to face, the far player reads why an answer missed @touch", async ({ app, page }) => {
  await deal(app, () => app.toggle("Sit face to face"));
  await app.tap(app.buzzers.last());
  await app.answer.fill("1+");
  await page.clock.fastForward("00:21");
  await expect(page.locator(".far-news .aside")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".far-news .aside")).toContainText("Player 2");
  expect(await overflow(page)).toBe(0);
});

for (const closer of ["Done", "Close", "Escape"]) {
  test(`after ${closer} in a dialog, typing goes on at the caret @once`, async ({ app, page }) => {
    await app.open("#/play?cards=3,3,8,8");
    await app.answer.fill("38");
    await page.keyboard.press("ArrowLeft");
    await app.press("Options");
    await app.toggle("Sound");
    const watch = await page.locator("dialog[open]").evaluateHandle((dialog) => ({
      closed: new Promise((resolve) => dialog.addEventListener("close", () => resolve(null))),
    }));
    await (closer === "Escape" ? page.keyboard.press(closer) : app.press(closer));
    await watch.evaluate(({ closed }) => closed);
    await page.keyboard.type("+");
    await expect(app.answer).toHaveValue("3+8");
  });
}

for (const [address, item] of [
  ["#/atlas", ".report"],
  ["#/solve?cards=1,2,3,4,5,6", "[data-expr]"],
]) {
  test(`Back, Forward and a reload keep the place in ${address}, and a link does not`, async ({
    app,
    page,
  }) => {
    const expectTop = (top) => expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
    const scrollTo = (top) =>
      page.evaluate((top) => {
        scrollTo(0, top);
        return new Promise((resolve) => addEventListener("scroll", () => resolve(null)));
      }, top);
    // The navigation has scrolled away, and a tap would first scroll back to it.
    const follow = (href) => page.evaluate((href) => (location.hash = href), href);
    await app.open(address);
    await page.locator(item).nth(15).waitFor();
    await scrollTo(500);
    await follow("#/worksheet");
    await page.locator(".answers").waitFor();
    await expectTop(0);
    await scrollTo(300);
    await page.goBack();
    await expectTop(500);
    await app.reload();
    await expectTop(500);
    await page.goForward();
    await expectTop(300);
    await follow(address);
    await page.locator(item).nth(15).waitFor();
    await expectTop(0);
  });
}

test.describe("at 320×568", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const address of ["#/play?cards=3,3,8,8", "#/learn?lesson=fraction&deal=7&done=3"]) {
    test(`hints leave the controls on the screen in ${address} @touch`, async ({ app, page }) => {
      await app.open(address);
      for (let hint = 0; hint < 4; hint++) {
        await app.tap(page.getByTestId("hint"));
        await app.coach.waitFor();
        expect(await overflow(page)).toBe(0);
      }
    });
  }
});

test("a browser too old for layers says that, and nothing else @once", async ({ page, site }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route("**/style.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("@layer", "@unknown") });
  });
  await page.goto(site.url);
  await expect(page.locator("#too-old")).toBeVisible();
  await expect(page.locator("#no-files")).toBeHidden();
  await expect(page.locator(".early")).toBeHidden();
});
