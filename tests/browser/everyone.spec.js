import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { tour } from "./support/tour.js";

/** Rules that axe leaves off unless asked. */
const RULES = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };

for (const colorScheme of ["light", "dark"]) {
  test(`no screen has an accessibility violation, ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(app, async (address) => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ preload: false, resultTypes: ["violations"], rules: RULES })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          address,
        )
        .toEqual([]);
    });
  });
}

test("every screen fits 320 px, which is also 1280 px at 400% zoom @once", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await tour(app, async (address) => {
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), address)
      .toBeLessThanOrEqual(320);
  });
});

test("the keyboard reaches everything, and focus follows the game @once", async ({ app, page }) => {
  await app.open("#/play?cards=3,3,8,8");
  await expect(app.answer).toBeFocused();
  for (const control of await page.locator(".console button").all()) {
    await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  }
  await expect(app.button("Give up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.button("Next hand")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.answer).toBeFocused();
});

test("verdicts are announced, but keystrokes and ticks are not", async ({ app, page }) => {
  const announcer = page.locator("#announcer");
  await page.clock.install();
  await app.open("#/play?cards=3,3,8,8");
  await app.answer.pressSequentially("8/(3-");
  await page.clock.runFor(5_000);
  await expect(announcer).toHaveText("Your cards are 3, 3, 8 and 8. Make 24");
  await app.answer.pressSequentially("8/3)");
  await expect(announcer).toHaveText("Yes! That makes 24.");
});

test.describe(() => {
  test.use({ locale: "zh-CN" });

  test("a Chinese browser gets Chinese everywhere, and can switch", async ({ app, page }) => {
    await tour(app, async (address) => {
      const words = await page.evaluate(() => {
        const labels = [...document.querySelectorAll("[aria-label]")].map((element) =>
          element.getAttribute("aria-label"),
        );
        return [document.title, document.body.innerText, ...labels].join(" ").match(/[a-z]{3,}/gi) ?? [];
      });
      const names = /^(Krypto|Countdown|CSV|Safari|Esc|English|Language|root|log|nowhere)$/;
      expect
        .soft(
          words.filter((word) => !names.test(word)),
          address,
        )
        .toEqual([]);
    });
    await app.open("#/more");
    await app.choose("语言", "English");
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(app.link("Solve")).toBeVisible();
  });
});
