import { readFileSync } from "node:fs";
import { App, expect, test } from "./support/app.js";

const VERSION_1 = JSON.parse(readFileSync("tests/saves/version-1.json", "utf8"));

async function store(app, items) {
  await app.open("#/settings");
  await app.page.evaluate(
    (items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text)),
    items,
  );
  await app.reload();
}

const importFile = (app, text) =>
  app.page
    .getByTestId("import-file")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a version 1 save opens whole", async ({ app, page }) => {
  await store(
    app,
    Object.fromEntries(Object.entries(VERSION_1).map(([key, save]) => [key, JSON.stringify(save)])),
  );
  await app.open("#/play");
  await app.expectStreak(2);
  await expect(app.answer).toHaveValue("8 ÷ 8");
  await app.open("#/table");
  await expect(app.news).toHaveText("Red team is answering");
  await app.open("#/progress");
  await expect(page.locator(".figures")).toContainText("1,204");
  await expect(page.getByTestId("solve-times")).toContainText("4.1 s");
  await expect(app.notice).toHaveCount(0);
});

test("two tabs keep each other's results", async ({ app, context, site }) => {
  const other = new App(await context.newPage(), site);
  await app.open("#/play?cards=1,2,3,4");
  await other.open("#/play?cards=6,6,6,6");
  await app.solveDealt();
  await other.expectStreak(1);
  await other.solveDealt();
  await app.expectStreak(2);
  expect(JSON.parse(await app.stored("progress")).data.history).toHaveLength(2);
});

for (const [text, message] of [
  ['{"version":1,"data":{"str', "could not be read"],
  ['{"version":99,"data":{}}', "newer version"],
]) {
  test(`a save that ${message === "newer version" ? "is newer" : "is damaged"} is kept aside and reported`, async ({
    app,
  }) => {
    await store(app, { "twenty-four:progress": text });
    await expect(app.notice).toContainText(message);
    await app.open("#/play");
    await app.solveDealt();
    await app.expectStreak(1);
    await app.open("#/progress");
    expect(await app.download(() => app.tap(app.button(/kept aside/)))).toBe(text);
  });
}

for (const [fault, breakStorage] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
})) {
  test(`${fault} storage gives a notice, and play goes on`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open("#/play");
    await expect(app.notice).toContainText("full or switched off");
    await app.press("Dismiss");
    await app.solveDealt();
    await app.press("Next hand");
    await app.solveDealt();
    await app.expectStreak(2);
    await expect(app.notice).toHaveCount(0);
  });
}

test("export, erase and import; a bad import changes nothing", async ({ app, page }) => {
  const status = page.getByTestId("data-status");
  await app.open("#/play");
  await app.solveDealt();
  await app.open("#/progress");
  const file = await app.download(() => app.press("Export to a file"));
  for (const [bad, message] of [
    [file.slice(0, -9), "damaged"],
    [file.replace('"version":1', '"version":2'), "newer"],
  ]) {
    await importFile(app, bad);
    await expect(status).toContainText(message);
  }
  await app.press("Erase everything", "Cancel");
  expect(await app.stored("progress")).toBe(file);
  await app.press("Erase everything");
  await app.tap(page.getByRole("dialog").getByRole("button", { name: "Erase everything" }));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await importFile(app, file);
  await expect(status).toContainText("Imported");
  expect(await app.stored("progress")).toBe(file);
});

test("the history's page follows an import of fewer plays", async ({ app, page }) => {
  const saved = VERSION_1["twenty-four:progress"];
  const [play] = saved.data.history;
  const withPlays = (length) => {
    const history = Array.from({ length }, (_, at) => ({ ...play, at: play.at + at }));
    return JSON.stringify({ ...saved, data: { ...saved.data, history } });
  };
  await app.open("#/progress");
  await importFile(app, withPlays(25));
  await app.press("Next", "Next");
  await expect(page.locator(".pager")).toContainText("21–25 of 25");
  await app.press("Erase everything");
  await app.tap(page.getByRole("dialog").getByRole("button", { name: "Erase everything" }));
  await importFile(app, withPlays(16));
  await expect(page.locator(".pager [role=status]")).toHaveText(/^(1–10|11–16) of 16$/);
});
