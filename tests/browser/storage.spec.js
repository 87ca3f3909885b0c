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
  await expect(page.getByTestId("played")).toContainText("1,204");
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
  await app.open("#/progress");
  await app.reload();
  await expect(app.page.getByTestId("played")).toHaveAttribute("data-value", "2");
});

for (const [text, message] of [
  ['{"version":1,"data":{"str', "could not be read"],
  ['{"version":99,"data":{}}', "newer version"],
]) {
  test(`a save that ${message === "newer version" ? "is newer" : "is damaged"} is kept and reported`, async ({
    app,
  }) => {
    await store(app, { "twenty-four:progress": text });
    await expect(app.notice).toContainText(message);
    await app.open("#/play");
    await app.solveDealt();
    await app.expectStreak(1);
    await app.openData();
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
  await app.openData();
  const file = await app.download(() => app.press("Export this player"));
  for (const [bad, message] of [
    [file.slice(0, -9), "damaged"],
    [file.padEnd(10_000_001), "too large"],
    [file.replace('"version":3', '"version":4'), "newer"],
  ]) {
    await importFile(app, bad);
    await expect(status).toContainText(message);
  }
  await app.press("Erase everything", "Cancel");
  expect(await app.download(() => app.press("Export this player"))).toBe(file);
  await app.press("Erase everything");
  await app.tap(page.getByRole("dialog").getByRole("button", { name: "Erase everything" }));
  await expect(page.getByTestId("toast")).toContainText("Everything was erased");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await importFile(app, file);
  await expect(status).toContainText("Imported");
  expect(await app.download(() => app.press("Export this player"))).toBe(file);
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
  await app.unfold("History");
  await app.press("Next", "Next");
  await expect(page.locator(".pager")).toContainText("21–25 of 25");
  await app.press("Erase everything");
  await app.tap(page.getByRole("dialog").getByRole("button", { name: "Erase everything" }));
  await importFile(app, withPlays(16));
  await expect(page.locator(".pager [role=status]")).toHaveText(/^(1–10|11–16) of 16$/);
});

test("once a full storage has room, results are saved; until then an import is refused", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...item) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, item);
    };
  });
  await app.open("#/play");
  await page.evaluate(() => (window.isFull = true));
  await app.solveDealt();
  await app.tap(app.link("Me"));
  await importFile(app, JSON.stringify(VERSION_1["twenty-four:progress"]));
  await expect(page.getByTestId("data-status")).toContainText("could not be imported");
  await page.evaluate(() => (window.isFull = false));
  await expect(app.notice).toHaveCount(0);
  await app.reload();
  await expect(page.getByTestId("played")).toHaveAttribute("data-value", "1");
});

test("a second tab follows the card table @once", async ({ app, context, site }) => {
  const other = new App(await context.newPage(), site);
  await app.open("#/table");
  await other.open("#/table");
  await app.press("Deal", "We all give up", "Next hand");
  await expect(other.page.locator(".scorebar")).toContainText("Hand 2");
  await other.press("We all give up", "Next hand");
  await expect(app.page.locator(".scorebar")).toContainText("Hand 3");
});

test("progress is asked to persist only where that is explained, and downloads carry their type @once", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    window.calls = [];
    StorageManager.prototype.persist = async () => window.calls.push("persist") < 0;
    URL.createObjectURL = (blob) => window.calls.push(blob.type) && createObjectURL(blob);
  });
  await app.open("#/play");
  await app.solveDealt();
  await app.openData();
  expect(await page.evaluate(() => window.calls)).toEqual([]);
  await app.press("Ask this browser to keep it");
  await expect(page.getByText("would not promise")).toBeVisible();
  await app.download(() => app.press("Export this player"));
  await app.open("#/atlas");
  await app.download(() => app.press("Save as CSV"));
  expect(await page.evaluate(() => window.calls)).toEqual([
    "persist",
    "application/json",
    "text/csv;charset=utf-8",
  ]);
});

test("players are added, switched with a tap, renamed, exported and removed", async ({ app, page }) => {
  const [played, dialog] = [page.getByTestId("played"), page.getByRole("dialog")];
  await app.open("#/play");
  await app.solveDealt();
  await app.tap(app.link("Me"), app.button("Add a player"));
  await dialog.getByLabel("Name").fill("<b>Mei</b>");
  await page.keyboard.press("Enter");
  await expect(app.link("<b>Mei</b>")).toBeVisible();
  await expect(played).toHaveAttribute("data-value", "0");
  await app.press("Player 1");
  await expect(played).toHaveAttribute("data-value", "1");

  await app.press("Edit");
  const inRow = (row, name) =>
    dialog.getByRole("group", { name: row }).getByRole("button", { name, exact: true });
  await dialog.getByLabel("Name").first().fill("Ana");
  await app.tap(inRow("Player 1", "Rename"));
  expect(JSON.parse(await app.download(() => app.tap(inRow("Mei", "Export this player")))).data.name).toBe(
    "<b>Mei</b>",
  );
  await app.tap(inRow("Ana", "Remove"));
  await app.tap(page.locator(".danger"));
  await app.reload();
  await expect(page.getByTestId("player")).toHaveText(["<b>Mei</b>"]);
  await expect(played).toHaveAttribute("data-value", "0");
});
