import { expect, test } from "./support/app.js";

test("the atlas totals, filters, sorts, saves and opens hands", async ({ app, page }) => {
  await app.open("#/atlas");
  await expect(page.locator(".figure .number")).toHaveText(["1,820", "1,362", "458", "3,017", "16"]);
  await app.select("Show", "Needs a fraction");
  await app.select("Sort by", "Hardest first");
  const csv = await app.download(() => app.press("Save as CSV"));
  const seconds = csv
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => Number(row.split(",")[6]));
  expect(seconds).toHaveLength(16);
  expect(seconds).toEqual([...seconds].sort((a, b) => b - a));
  await page.getByLabel("Holding these cards").fill("8 8");
  await app.tap(app.link("3, 3, 8 and 8"));
  await app.expectVerdict("solvable");
  await page.goBack();
  await expect(page.locator(".report")).toHaveCount(1);
  await app.choose("Deck", "1–9");
  await expect(page.locator(".figure .number").nth(1)).toHaveText("404");
});

test("the atlas keeps its page", async ({ app, page }) => {
  await app.open("#/atlas?deck=1-9");
  await app.press(...Array(5).fill("Next"));
  await app.expectKept(["Teach", /^Atlas/], () =>
    expect(page.locator(".pager")).toContainText("251–300 of 495"),
  );
});

test("Copy link loses its tick with a new link", async ({ app, page }) => {
  const tick = app.button("Copy link").locator("svg");
  await app.open("#/set?hands=3,3,8,8");
  await page.getByTestId("pupil-name").fill("Ad");
  await app.press("Skip", "See your result", "Copy link");
  await expect(tick).toBeVisible();
  expect(await app.clipboard()).toBe(await page.getByTestId("hand-in").getAttribute("data-link"));
  await page.getByTestId("pupil-name").fill("Ada");
  await expect(tick).toHaveCount(0);
});

test("checks a pasted list, and opens its own CSV again", async ({ app, page }) => {
  const download = page.getByTestId("batch-download");
  await app.open("#/check");
  await expect(download).toBeDisabled();
  await page.getByTestId("batch-input").fill("Homework\n8 3 8 3\n\n1111\n=SUM(A1)\n1 2 3 4 = 10");
  await expect(page.getByTestId("batch-status")).toContainText(
    "4 checked: 2 solvable, 1 impossible, 1 unreadable",
  );
  const csv = await app.download(() => app.tap(download));
  const rows = csv.split("\r\n");
  expect(rows[1]).toMatch(/^3 3 8 8,24,true,1,1,true,[\d.]+,expert,8\/\(3-8\/3\),$/);
  expect(rows[2]).toBe("1 1 1 1,24,false,0,0,false,,,,");
  expect(rows[3]).toMatch(/^,{9}"Line 5: /);
  await page
    .getByTestId("batch-file")
    .setInputFiles({ name: "own.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${csv}`, "utf16le") });
  await expect(page.getByTestId("batch-status")).toContainText("From own.csv");
  expect((await app.download(() => app.tap(download))).split("\r\n")[4]).toBe(rows[4]);
});

test("shows how a list is read, and lets the roles and the header be changed", async ({ app, page }) => {
  const hands = page.locator(".report .tiles");
  await app.open("#/check");
  await page.getByTestId("batch-input").fill("1;3;3;8;8\n2;1;1;1;1");
  await expect(page.getByTestId("batch-doubt")).toContainText("may be a row number, a target");
  await expect(hands).toHaveText(["3388", "1111"]);
  await app.tap(page.getByText("How it is read"));
  await app.select("Column 1", "Card");
  await expect(hands).toHaveText(["13388", "21111"]);
  await app.select("Header", "Row 1");
  await expect(hands).toHaveText(["21111"]);
});

test("asks when the rows contradict it, and keeps the answer through Back and a reload", async ({
  app,
  page,
}) => {
  const status = page.getByTestId("batch-status");
  await app.open("#/check");
  await page
    .getByTestId("batch-input")
    .fill("Cards,Answer,Extra\n1 2 3 4,9+9+6,\n1 1 1 1,7*5-11,\n3 3 8 8,6*4,8+8+3+3");
  await expect(page.getByTestId("batch-question")).toContainText("Hardly any answer");
  await expect(page.getByTestId("batch-download")).toBeDisabled();
  await app.select("Column 3", "Answer");
  await expect(status).toContainText("0 of 3 answers right");
  await app.tap(page.locator(".hand-link").first());
  await page.goBack();
  await page.reload();
  await expect(page.locator(".grade b").last()).toHaveText("8+8+3+3");
  await expect(page.getByTestId("batch-solution")).toHaveCount(2);
});

test("fetches the opener only for a file, whose encoding can be changed", async ({ app, page }) => {
  const opener = () => Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  await app.open("#/check");
  await page.getByTestId("batch-input").fill("3388");
  await expect(page.getByTestId("batch-status")).toContainText("1 checked");
  expect(await opener()).toEqual(["solver"]);
  const buffer = Buffer.from("Name,Cards\nJos\xe9,3388\nM\xfcller,1234\nZo\xeb,1111", "latin1");
  await page.getByTestId("batch-file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await expect(page.getByTestId("batch-remarks")).toContainText("read as windows-1252");
  await app.tap(page.getByText("How it is read"));
  await app.select("Encoding", "windows-1251");
  await expect(page.locator(".line b").first()).toHaveText("Josй");
});

test("grades the answers in a GBK file", async ({ app, page }) => {
  // 题目,答案 and, in the last row, 无解.
  const file = "\xcc\xe2\xc4\xbf,\xb4\xf0\xb0\xb8\n1 2 3 4,1+2+3+4\n1 1 1 1,\xce\xde\xbd\xe2";
  await app.open("#/check");
  await page
    .getByTestId("batch-file")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(file, "latin1") });
  await expect(page.getByTestId("batch-status")).toContainText("1 of 2 answers right");
  await expect(page.getByTestId("batch-totals")).toContainText("Makes another number");
  const rows = (await app.download(() => app.tap(page.getByTestId("batch-download")))).split("\r\n");
  expect(rows[1]).toMatch(/,1\+2\+3\+4,wrong,"That makes 10, not 24."$/);
  expect(rows[2]).toContain(",无解,correct,");
});

test("checks 20,000 hands, can be cancelled, and refuses too many @once", async ({ app, page }) => {
  const status = page.getByTestId("batch-status");
  const open = (line, times) =>
    page
      .getByTestId("batch-file")
      .setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(line.repeat(times)) });
  await app.open("#/check");
  await open("1 2 3 4 5 6 7\n", 20_000);
  await app.press("Cancel");
  await expect(page.getByTestId("stopped")).toContainText("Stopped before the end.");
  await open("3,3,8,8\n1,1,1,1\n", 10_000);
  await expect(status).toContainText("20,000 checked: 10,000 solvable");
  await open("3388\n", 50_001);
  await expect(status).toContainText("more than 50,000 hands");
  await expect(page.getByTestId("batch-download")).toBeDisabled();
});
