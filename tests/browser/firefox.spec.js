// Playwright drives only its own patched Firefox, so the system's is driven through Puppeteer.
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/app.js";
import { handIn } from "./support/hand-in.js";

test("the solver, the worker, the game and filing work in Firefox @once", async ({ site }) => {
  test.skip(!process.env.FIREFOX && !process.env.REQUIRE_FIREFOX, "no Firefox was found");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${site.url}#/solve?cards=3,3,8,8`);
    await page.waitForSelector("[data-expr='8/(3-8/3)']");
    await page.evaluate(() => (location.hash = "#/solve?cards=1,2,3,4,5"));
    await page.waitForSelector("[data-solutions='46']");
    await page.evaluate(() => (location.hash = "#/play?cards=4,7,8,8"));
    await (await page.waitForSelector("[data-testid=answer-input]")).type("(7-8/8)*4");
    await page.waitForSelector("[data-testid=streak][data-value='1']");
    await page.evaluate((hash) => (location.hash = hash), handIn("Ada", ["8/(3-8/3)"]));
    await page.waitForSelector("[data-testid=filed][data-value='1']");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
