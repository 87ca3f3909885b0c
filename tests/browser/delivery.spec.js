import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "./support/app.js";
import { nextRelease, thisRelease } from "./support/releases.js";
import { tour } from "./support/tour.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
/** A headless tab is always visible, so only the event is missing. */
const returnTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cachedFiles = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().length;
  });

async function expectSolvesOffline(app, address = "") {
  app.site.close();
  await app.page.goto("about:blank");
  await app.open(`${address}#/solve?cards=1,2,3,4,5`);
  await expect(app.verdict).toHaveAttribute("data-solutions", "46");
}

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

test("it works offline from a host with no folder index @once", async ({ app, page, site }) => {
  site.hasIndex = false;
  await app.open("index.html");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  expect((await fetch(new URL(manifest.start_url, site.url))).status).toBe(200);
  await expectSolvesOffline(app, "index.html");
});

for (const [moment, visit] of Object.entries({
  "on the next visit": (app) => app.reload(),
  "on a return to the tab": (app) => returnTo(app.page),
})) {
  test(`a cache that another app has cleared is refilled ${moment} @once`, async ({ app, page }) => {
    await app.open("");
    await controlled(page);
    const whole = await cachedFiles(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await visit(app);
    await expect.poll(() => cachedFiles(page)).toBe(whole);
    await expectSolvesOffline(app);
  });
}

test("an open tab finds a release when it becomes visible @once", async ({ app, page, site }, info) => {
  await app.open("");
  await controlled(page);
  site.folder = nextRelease(info.outputPath("next"));
  await returnTo(page);
  await expect(app.button("Update")).toBeVisible();
});

test("a release takes over at the words that version 1 sends @once", async ({ app, page, site }, info) => {
  await app.open("");
  await controlled(page);
  site.folder = nextRelease(info.outputPath("next"));
  await returnTo(page);
  await expect(app.button("Update")).toBeVisible();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage("take over"));
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
});

test("a new release is offered, not forced, and never mixed with the old @once", async ({
  app,
  page,
  context,
  site,
}, info) => {
  const next = nextRelease(info.outputPath("next"));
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
  await returnTo(page);
  await expect(app.button("Update")).toBeVisible();
  expect(await releases(other.page)).toEqual([thisRelease()]);

  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await expect(app.answer).toHaveValue("(7-8/8)");
  expect(await releases(page)).toEqual(["app-next"]);
  // The other tab carries on with its own release, which the server no longer has.
  await other.hand.fill("1 2 3 4 5");
  await expect(other.verdict).toHaveAttribute("data-solutions", "46");
  expect(await releases(other.page)).toEqual([thisRelease()]);
});

/** Opens the first screen with the code held back, and gives the means to let it through. */
async function openEarly({ page, site }, address = "") {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/page_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(site.url + address);
  return release;
}

test("the first screen is painted before the code, takes typing, and does not jump", async ({
  app,
  page,
}) => {
  const release = await openEarly(app);
  const boxes = () =>
    Promise.all([".hand-panel", "#hand", ".keypad"].map((part) => page.locator(part).boundingBox()));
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

test("typing replaces a link's hand, though the empty box had the focus first @once", async ({
  app,
  page,
}) => {
  const release = await openEarly(app, "#/solve?cards=1,2,3,4");
  await page.locator("#hand").focus();
  release();
  await app.expectVerdict("solvable");
  await page.keyboard.type("3388");
  await expect(app.verdict).toHaveAttribute("data-cards", "3 3 8 8");
});

test("taps on the keypad before the code arrives are kept", async ({ app }) => {
  const release = await openEarly(app);
  await app.press("4", "13", "⌫", "4");
  release();
  await app.ready();
  await app.press("7", "7");
  await expect(app.verdict).toHaveAttribute("data-cards", "4 4 7 7");
});

const ZH = { language: "zh" };
for (const [whose, saves, language] of [
  ["version 1's", { settings: ZH }, "zh"],
  ["the only player's", { "2:player:1:settings": ZH, settings: { language: "en" } }, "zh"],
  [
    "the browser's, once a choice is undone",
    { "2:player:1:settings": { language: null }, settings: ZH },
    "en",
  ],
  ["that of whoever is playing", { "2:playing": 7, "2:player:7:settings": ZH }, "zh"],
  ["never another player's", { "2:playing": 7, "2:player:1:settings": ZH, settings: ZH }, "en"],
]) {
  test(`the first screen's language is ${whose} @once`, async ({ app, page }) => {
    await page.addInitScript((saves) => {
      for (const [name, data] of Object.entries(saves)) {
        const version = name.startsWith("2:") ? 2 : 1;
        localStorage.setItem(`twenty-four:${name}`, JSON.stringify({ version, data }));
      }
    }, saves);
    await openEarly(app);
    expect(await page.locator("html").getAttribute("lang")).toBe(language);
  });
}

test.describe("a page that cannot start gives its one true cause @once", () => {
  async function expectOnlyCause(page, cause) {
    await expect(page.getByRole("alert")).toHaveText([cause]);
    await expect(page.locator("#no-files")).toBeHidden();
    await expect(page.locator("#hand")).toBeHidden();
  }

  for (const file of ["start.js", "page.js", "page_bg.wasm"]) {
    test(`${file} does not arrive`, async ({ page, site }) => {
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await page.goto(site.url);
      await expectOnlyCause(page, /Check your connection/);
    });
  }

  test("it is opened as a file", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await expectOnlyCause(page, /Put its folder on a web server/);
  });

  test("WebAssembly is switched off", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url);
    await expectOnlyCause(page, /WebAssembly, which is switched off/);
  });

  test("the browser is too old for the style", async ({ page, site }) => {
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.goto(site.url);
    await expectOnlyCause(page, /too old/);
  });

  test("the browser is too old even to read the scripts", async ({ page, site }) => {
    await page.addInitScript(() => delete window.CSS);
    await page.route(/(start|page)\.js/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "?." }),
    );
    await page.goto(site.url);
    await expectOnlyCause(page, /too old/);
  });

  test("the folder's address has no trailing slash", async ({ page, site }) => {
    await page.goto(site.url.slice(0, -1));
    await expect(page.getByText("add a / after that name")).toBeVisible();
    await expect(page.getByText("加上 /")).toBeVisible();
    await expect(page.locator("#hand")).toBeHidden();
  });
});

test("the unpacked archive solves a hand under a sub-path @once", async ({ app, site }, info) => {
  site.folder = info.outputPath("unpacked");
  mkdirSync(site.folder, { recursive: true });
  execFileSync("tar", ["-xzf", "twenty-four.tar.gz", "-C", site.folder]);
  await app.open("#/solve?cards=2,3,5,7,11");
  await expect(app.verdict).toHaveAttribute("data-solutions", "22");
});

test.describe("the solver's own program gives way to the whole app", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource/ });

  test("only when another screen is opened, and Back still finds the hand", async ({ app, page }) => {
    const fetched = () => performance.getEntriesByType("resource").some(({ name }) => /app_bg/.test(name));
    await app.open("#/solve");
    await app.hand.fill("4 4 7 7");
    await app.expectVerdict("solvable");
    expect(await page.evaluate(fetched)).toBe(false);
    await app.tap(app.link("Teach"));
    await expect(page.getByRole("heading", { name: "For the classroom" })).toBeVisible();
    await expect(page.locator("main")).toBeFocused();
    await expect(page.locator("header")).toHaveCount(1);
    await page.goBack();
    await expect(app.hand).toHaveValue("4 4 7 7");
  });

  test("as the game's does, after saying what is coming and how much has", async ({ app, page, site }) => {
    const programs = () =>
      site.requests.filter((it) => it.endsWith(".wasm")).map((it) => it.match(/(\w+)_bg/)[1]);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/game.js", (route) => held.then(() => route.continue()));
    await page.goto(`${site.url}#/play?mode=daily`, { waitUntil: "commit" });
    await expect(page.getByRole("heading")).toHaveText(/Today’s hands are on their way/);
    await expect.poll(() => page.locator("#arrived").evaluate((bar) => bar.value)).toBe(1);
    release();
    const hand = await app.dealt();
    expect(programs()).toEqual(["game"]);
    await app.answer.fill("(");
    await app.tap(app.link("Learn"));
    await page.getByTestId("lesson").first().waitFor();
    await page.goBack();
    expect(await app.dealt()).toEqual(hand);
    await expect(app.answer).toHaveValue("(");
  });

  test("or says that it could not be fetched, and tries again", async ({ app, page }) => {
    await page.route("**/app_bg.wasm", (route) => route.abort(), { times: 1 });
    await app.open("#/solve");
    await app.tap(app.link("Play"));
    await expect(page.getByRole("alert")).toContainText("could not be fetched");
    await app.tap(app.link("Solve"), app.link("Play"));
    await expect(app.cards).toHaveCount(4);
  });
});
