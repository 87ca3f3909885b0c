import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { App, expect, test } from "./support/app.js";
import { tour } from "./support/tour.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("every screen asks only for the app's own files, under a strict policy @once", async ({
  app,
  page,
  site,
}) => {
  await tour(app, () => {});
  const folder = new URL(site.url).pathname;
  const foreign = site.requests.filter((request) => !existsSync(request.replace(`GET ${folder}`, "dist/")));
  expect(foreign).toEqual([]);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toMatch(/'unsafe-|\*|http/);
});

test("after one visit everything works with no network @once", async ({ app, page, site }) => {
  await app.open("");
  await controlled(page);
  site.close();
  await page.reload();
  await tour(app, () => {});
  await app.open("index.html#/solve?cards=1,2,3,4,5");
  await expect(app.verdict).toHaveAttribute("data-solutions", "46");
});

test("a new release is offered, not forced, and never mixed with the old @once", async ({
  app,
  page,
  context,
  site,
}, info) => {
  const old = readdirSync("dist").find((name) => name.startsWith("app-"));
  const next = info.outputPath("next");
  cpSync("dist", next, { recursive: true });
  renameSync(`${next}/${old}`, `${next}/app-next`);
  for (const file of ["index.html", "service-worker.js"]) {
    writeFileSync(`${next}/${file}`, readFileSync(`dist/${file}`, "utf8").replaceAll(old, "app-next"));
  }
  const releases = (page) =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? [])),
    ]);

  await app.open("#/play?cards=4,7,8,8");
  await controlled(page);
  await app.answer.fill("(7-8/8)");
  site.folder = next;
  const other = new App(await context.newPage(), site);
  await other.open("#/solve");
  await other.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(app.button("Update")).toBeVisible();
  expect(await releases(other.page)).toEqual([old]);

  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await expect(app.answer).toHaveValue("(7-8/8)");
  expect(await releases(page)).toEqual(["app-next"]);
  // The other tab carries on with its own release, which the server no longer has.
  await other.hand.fill("1 2 3 4 5");
  await expect(other.verdict).toHaveAttribute("data-solutions", "46");
  expect(await releases(other.page)).toEqual([old]);
});

/** Opens the first screen with the code held back, and gives the means to let it through. */
async function openEarly({ page, site }) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/page_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site.url);
  return release;
}

test("the first screen is painted before the code, takes typing, and does not jump", async ({
  app,
  page,
}) => {
  const release = await openEarly(app);
  const boxes = () =>
    Promise.all([".felt", "#hand", ".keypad"].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await page.locator("#hand").pressSequentially("4 4");
  release();
  await expect(app.hand).toBeFocused();
  expect.soft(await boxes()).toEqual(before);
  await page.keyboard.type(" 7 7");
  await expect(app.hand).toHaveValue("4 4 7 7");
  await app.expectVerdict("solvable");
  const downloads = () => performance.getEntriesByType("resource").filter(({ name }) => /page_bg/.test(name));
  expect(await page.evaluate(downloads)).toHaveLength(1);
});

test("taps on the keypad before the code arrives are kept", async ({ app }) => {
  const release = await openEarly(app);
  await app.press("4", "K", "⌫", "4");
  release();
  await app.ready();
  await app.press("7", "7");
  await expect(app.verdict).toHaveAttribute("data-cards", "4 4 7 7");
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource|404/ });

  test("a failure to load is explained", async ({ app, page }) => {
    await page.route("**/page_bg.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(app.site.url);
    await expect(page.getByRole("alert")).toContainText("could not start");
  });
});

test("the unpacked archive solves a hand under a sub-path @once", async ({ app, site }, info) => {
  site.folder = info.outputPath("unpacked");
  mkdirSync(site.folder, { recursive: true });
  execFileSync("tar", ["-xzf", "twenty-four.tar.gz", "-C", site.folder]);
  await app.open("#/solve?cards=2,3,5,7,11");
  await expect(app.verdict).toHaveAttribute("data-solutions", "22");
});
