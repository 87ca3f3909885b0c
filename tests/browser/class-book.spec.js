// A teacher's records, against the browser's own storage.
import { App, expect, test } from "./support/app.js";
import { SET, handIn } from "./support/hand-in.js";

const RIGHT = ["8/(3-8/3)", "1*2*3*4", "6+6+6+6"];
const pupils = (page) => page.locator("tbody th bdi");
const filed = (page, count) => expect(page.getByTestId("filed")).toHaveAttribute("data-value", String(count));
const choose = (page, hook, text) =>
  page
    .getByTestId(hook)
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function makeClass(app, names) {
  await app.open("#/class");
  await app.page.getByTestId("roster-input").fill(names);
  await app.page.getByTestId("roster-input").blur();
  await expect(pupils(app.page)).toHaveText(names.split("\n"));
}

test("no result that was acknowledged is missing, though tabs file at once and close @once", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/results");
  const tabs = await Promise.all(Array.from({ length: 8 }, () => context.newPage()));
  for (const tab of tabs) {
    await tab.goto(`${app.site.url}#/results`);
    await tab.getByTestId("batch-input").waitFor();
  }
  const told = await Promise.all(
    tabs.map(async (tab, at) => {
      const names = Array.from({ length: 10 }, (_, pupil) => `Tab ${at} pupil ${pupil}`);
      await tab.getByTestId("batch-input").fill(names.map((name) => handIn(name, RIGHT)).join("\n"));
      const waits = at % 3 !== 0;
      if (waits) await filed(tab, 10);
      await tab.close();
      return waits ? names : [];
    }),
  );
  await app.open(`#/results?${SET}`);
  await expect.poll(() => pupils(page).allTextContents()).toEqual(expect.arrayContaining(told.flat()));
  expect((await pupils(page).count()) % 10).toBe(0);
});

test("results still file after the database is cleared, or deleted by another page @once", async ({
  app,
  page,
}) => {
  const [devtools, origin] = [await app.devtools(), new URL(app.site.url).origin];
  const clear = () => devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  const remove = () =>
    page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("twenty-four").onsuccess = done)));
  await app.open(handIn("Ada", RIGHT));
  await expect(pupils(page)).toHaveText(["Ada"]);
  for (const [name, lose] of Object.entries({ Ben: clear, Cy: remove })) {
    await lose();
    await page.getByTestId("batch-input").fill(handIn(name, RIGHT));
    await expect(pupils(page)).toHaveText([name]);
  }
});

test("with the disk full a result is not called added, and its link is kept @once", async ({ app, page }) => {
  const [devtools, origin] = [await app.devtools(), new URL(app.site.url).origin];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const link = handIn("Ada", RIGHT);
  await app.open(link);
  await expect(page.getByTestId("unsaved")).toContainText("Not saved: Ada");
  await filed(page, 0);
  expect(page.url()).toContain(link);
  await page.getByTestId("batch-input").fill(handIn("Bo", RIGHT));
  await expect(page.getByTestId("unsaved")).toContainText("Ada and Bo");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await app.press("Try again");
  await filed(page, 2);
  await app.reload();
  await expect(pupils(page)).toHaveText(["Ada", "Bo"]);
});

test("what a tab of the last release files is taken in, and leaves localStorage", async ({
  app,
  page,
  context,
}) => {
  await app.open(`#/results?${SET}`);
  const old = await context.newPage();
  await old.goto(`${app.site.url}#/learn`);
  for (const name of ["Ada", "Bo"]) {
    const data = { set: `deck=1-10&count=3&${SET}`, at: 5, day: 0, pupils: [{ name, answers: [] }] };
    await old.evaluate(
      (text) => localStorage.setItem("twenty-four:2:set:210293631918132", text),
      JSON.stringify({ version: 2, revision: 1, data }),
    );
    await expect.poll(() => old.evaluate(() => localStorage.length)).toBe(0);
  }
  await expect(pupils(page)).toHaveText(["Ada", "Bo"]);
});

test("a class sees who is in, asks about a first name, and saves its term", async ({ app, page }) => {
  await makeClass(app, "Ada Lovelace\nBo Li\nCy");
  await app.open("#/results");
  await page.getByTestId("batch-input").fill(`${handIn("ada", RIGHT)} ${handIn("BO  LI", ["", "1*2*3*4"])}`);
  await expect(page.getByTestId("summary")).toContainText("1 of 3 in");
  await app.press("It is Ada Lovelace");
  await expect(page.locator(".summary")).toHaveText("2 of 3 in · average 67%Missing: Cy");
  await app.press("Bo Li", "Remove this result");
  await expect(pupils(page)).toHaveText(["Ada Lovelace"]);
  await app.press("Undo");
  await expect(pupils(page)).toHaveText(["Ada Lovelace", "Bo Li"]);
  await app.open("#/class");
  const csv = await app.download(() => app.tap(page.getByTestId("class-download")));
  expect(csv.split("\r\n").map((row) => row.split(",", 5).join())).toEqual([
    "pupil,set,right,hands,status",
    "Ada Lovelace,3B,3,3,done",
    "Bo Li,3B,1,3,done",
    "Cy,3B,,3,missing",
    "",
  ]);
  await app.tap(app.link("Bo Li"));
  await expect(page.locator(".pupils-term")).toContainText("average 33%");
});

test("a set that was sent keeps its results through a swap and a new title", async ({ app, page }) => {
  const hands = page.locator(".set-hands .tiles");
  await app.open(handIn("Ada", RIGHT));
  await app.tap(app.link("Hands"));
  await expect(app.button("Kept")).toBeVisible();
  await app.tap(app.button(/^Swap/).first());
  await expect(hands.first()).not.toHaveText("3388");
  await page.getByLabel("Title").fill("Week 2");
  await page.goBack();
  await expect(hands.first()).toHaveText("3388");
  await expect(page.getByLabel("Title")).toHaveValue("Week 2");
  await page.goForward();
  await expect(hands.first()).not.toHaveText("3388");
  await app.tap(app.link("Mark"));
  await expect(page.locator(".kept-set")).not.toHaveAttribute("href", /hands=3,3,8,8/);
  await expect(page.locator("tbody b")).toHaveText("3/3");
  await expect(page.locator(".kept-set b")).toHaveText(["Week 2"]);
});

test("a change to a kept set, from an old address or another tab, undoes no other", async ({
  app,
  page,
  context,
}) => {
  const [due, hands] = [page.locator("input[type=date]"), page.locator(".set-hands .tiles")];
  await app.open(`#/assign?${SET}`);
  await due.fill("2027-01-08");
  const other = new App(await context.newPage(), app.site);
  await other.open(`#/assign?${SET}`);
  await expect(other.page.locator("input[type=date]")).toHaveValue("2027-01-08");
  await other.tap(other.link("Hands"), other.button(/^Swap/).first());
  await expect(other.page.locator(".set-hands .tiles").first()).not.toHaveText("3388");
  await other.page.getByLabel("Title").fill("Week 2");
  await other.tap(other.link("Teach"));
  await expect(other.page.locator(".kept-set b")).toHaveText(["Week 2"]);

  await due.fill("2027-01-15");
  await app.tap(app.link("Teach"));
  await app.tap(page.locator(".kept-set[href*='due=2027-01-15']"), app.link("Hands"));
  await expect(page.getByLabel("Title")).toHaveValue("Week 2");
  await expect(hands.first()).not.toHaveText("3388");
});

test("two tabs that change one set at the same moment both have their way @once", async ({
  app,
  page,
  context,
}) => {
  await app.open(`#/assign?${SET}`);
  await expect(page.getByLabel("Due date")).toBeEnabled();
  const other = new App(await context.newPage(), app.site);
  await other.open(`#/hands?${SET}`);
  await expect(other.button("Kept")).toBeVisible();
  // The store is held until both are waiting for it.
  await page.evaluate(async () => {
    const opening = indexedDB.open("twenty-four");
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const hold = () => (store.count().onsuccess = globalThis.isReleased ? null : hold);
    hold();
  });
  await page.getByLabel("Due date").fill("2027-01-08");
  await other.page.getByLabel("Title").fill("Week 2");
  await page.evaluate(() => (globalThis.isReleased = true));
  await app.tap(app.link("Teach"));
  await expect(page.locator(".kept-set[href*='due=2027-01-08'] b")).toHaveText(["Week 2"]);
});

test("a backup undoes nothing that was changed while it waited for a yes @once", async ({
  app,
  page,
  context,
}) => {
  const names = async (tab, text) => {
    await tab.page.getByTestId("roster-input").fill(text);
    await tab.page.getByTestId("roster-input").blur();
    await expect(pupils(tab.page)).toHaveText(text.split("\n"));
  };
  await makeClass(app, "Ada\nBo");
  await app.open("#/settings");
  const file = await app.download(() => app.tap(page.getByTestId("backup-download")));
  const other = new App(await context.newPage(), app.site);
  await other.open("#/class");
  await other.unfold("Edit the class");
  await names(other, "Ada");
  await choose(page, "backup-file", file);
  await expect(page.getByRole("dialog")).toContainText("1 class");
  await names(other, "Ada\nCy");
  await app.press("Add to this device");
  await expect(pupils(other.page)).toHaveText(["Ada", "Cy", "Bo"]);
});

test("a set that was merged into another is not called kept, and leads there", async ({ app, page }) => {
  const old = "title=Old&hands=1,2,3,4";
  await app.open(handIn("Bo", ["1*2*3*4"], old));
  await filed(page, 1);
  await app.open(handIn("Ada", RIGHT));
  await app.press("Merge into the open set");
  await expect(pupils(page)).toHaveCount(2);
  for (const screen of ["assign", "hands"]) {
    await app.open(`#/${screen}?${old}`);
    await expect(page.locator(".bench .notice")).toContainText("changes made here are not kept");
    await expect(page.locator(".bench .notice")).toBeInViewport();
  }
  await expect(app.button(/^Ke(ep|pt)$/)).toHaveCount(0);
  await app.tap(app.link("3B"));
  await expect(app.button("Kept")).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue("3B");
});

test("an earlier version of a set is not called kept until it is @once", async ({ app, page }) => {
  const first = page.locator(".set-hands .tiles").first();
  await app.open(handIn("Ada", RIGHT));
  await app.tap(app.link("Hands"));
  await expect(app.button("Kept")).toBeVisible();
  await app.tap(app.button(/^Swap/).first());
  await expect(first).not.toHaveText("3388");
  await expect(app.button("Kept")).toBeVisible();
  await app.tap(app.link("Teach"));
  await app.open(`#/hands?${SET}`);
  await app.press("Keep", "Undo", "Keep");
  await expect(app.button("Kept")).toBeVisible();
  await app.tap(app.link("Teach"));
  await expect(page.locator(".kept-set")).toHaveAttribute("href", /hands=3,3,8,8/);
});

test("keys typed while a set is being saved share one more write @once", async ({ app, page }) => {
  await app.open(handIn("Ada", RIGHT));
  await app.tap(app.link("Hands"));
  await expect(app.button("Kept")).toBeVisible();
  await page.getByLabel("Title").evaluate(async (box) => {
    globalThis.writes = 0;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      globalThis.writes++;
      return put.apply(this, record);
    };
    for (const key of " fractions") {
      box.value += key;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      // Long enough for the page to see each key, though storage cannot answer.
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    }
  });
  await app.tap(app.link("Teach"));
  await expect(page.locator(".kept-set b")).toHaveText(["3B fractions"]);
  expect(await page.evaluate(() => globalThis.writes)).toBe(1);
});

test("a pupil's answers close when another tab removes them @once", async ({ app, page, context }) => {
  await app.open(handIn("Ada", RIGHT));
  await app.press("Ada");
  const other = new App(await context.newPage(), app.site);
  await other.open(`#/results?${SET}`);
  await other.press("Ada", "Remove this result");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("new sets avoid the hands of those that were assigned @once", async ({ app, page }) => {
  const seen = new Set();
  for (let week = 0; week < 6; week++) {
    await app.open("#/assign?level=easy");
    await page.locator(".qr-code").waitFor();
    const hands = new URLSearchParams(page.url().split("?")[1]).get("hands").split("_");
    for (const hand of hands) seen.add(hand.split(",").sort().join());
    await app.tap(app.link("Teach"));
    await expect(page.locator(".kept-set")).toHaveCount(week + 1);
  }
  expect(seen.size).toBe(60);
});

test("a swap keeps the atlas's filter @once", async ({ app, page }) => {
  await app.open("#/atlas?holding=13,13");
  await app.tap(app.link(/^Make a set/));
  const hands = page.locator(".set-hands .tiles");
  await app.select("Hands", "6");
  const before = await hands.first().textContent();
  await app.tap(app.button(/^Swap/).first());
  await expect(hands.first()).not.toHaveText(before);
  await expect(hands.first()).toContainText("1313");
});

test("a pupil is not shown the solver, or the key from their own result", async ({ app, page }) => {
  await app.open("#/set?hands=3,3,8,8");
  await page.getByTestId("pupil-name").fill("Ada");
  await expect(app.link("Solve")).toHaveCount(0);
  await app.press("Skip", "See your result");
  await page.goto(await page.getByTestId("hand-in").getAttribute("data-link"));
  await expect(page.getByRole("heading")).toHaveText("This is your result");
  await app.press("I am the teacher: mark it");
  await filed(page, 1);
});

test("one backup restores an erased device, and erasing can be undone", async ({ app, page }) => {
  const status = page.getByTestId("data-status");
  const erase = async () => {
    await app.openData();
    await app.press("Erase everything");
    await app.tap(page.getByRole("dialog").getByRole("button", { name: "Erase everything" }));
    await expect(page.getByTestId("toast")).toContainText("erased");
  };
  await app.open("#/play");
  await app.solveDealt();
  await makeClass(app, "Ada");
  await app.open(handIn("Ada", RIGHT));
  await filed(page, 1);
  await erase();
  await app.press("Undo");
  await expect(page.getByTestId("played")).toHaveAttribute("data-value", "1");
  await app.tap(app.link("Teach"));
  await expect(page.getByTestId("backup-due")).toBeVisible();
  const file = await app.download(() => app.tap(page.getByTestId("backup-download")));
  await expect(page.getByTestId("backup-due")).toHaveCount(0);
  await erase();
  await app.open("#/settings");
  await choose(page, "backup-file", file);
  await expect(status).toContainText("1 player, 1 class, 1 set and 1 result");
  await choose(page, "backup-file", file);
  await expect(status).toContainText("here already");
  await app.open("#/results");
  await app.press("Ada", "Remove this result");
  await expect(page.getByTestId("summary")).toContainText("0 of 1 in");
  await app.open("#/settings");
  await choose(page, "backup-file", file);
  await expect(page.getByRole("dialog")).toContainText("add or update 1 result.");
  await app.press("Add to this device");
  await expect(status).toContainText("Restored 1 result.");
});

test("Done keeps a name, another's file is asked about, and a removed player comes back", async ({
  app,
  page,
}) => {
  const players = page.getByTestId("player");
  await app.open("#/progress");
  await app.tap(page.locator(".roster > .quiet + .quiet"));
  await page.getByRole("dialog").getByLabel("Name").fill("Ada");
  await app.press("Done");
  await expect(players).toHaveText(["Ada"]);
  await app.unfold("Your data");
  const file = await app.download(() => app.press("Export this player"));
  await choose(page, "import-file", file.replace("Ada", "Bo"));
  await app.press("A new player");
  await expect(players).toHaveText(["Ada", "Bo"]);
  await app.tap(
    page.locator(".roster > .quiet + .quiet"),
    app.button("Remove").last(),
    page.locator("dialog .danger"),
  );
  await expect(players).toHaveText(["Ada"]);
  await app.press("Undo");
  await expect(players).toHaveText(["Ada", "Bo"]);
});

test("the projector's Start over can be undone @once", async ({ app, page }) => {
  await app.open(`#/project?${SET}`);
  await app.press("Skip", "Options", "Start over");
  await expect(page.locator(".projector")).toContainText("Hand 1 of 3");
  await app.press("Undo");
  await expect(page.locator(".projector")).toContainText("Hand 2 of 3");
  await expect(page.locator(".slide")).toBeVisible();
});

test("an earlier address does not write over a kept set @once", async ({ app, page }) => {
  await app.open(`#/assign?${SET}`);
  await page.getByLabel("Due date").fill("2027-01-08");
  await app.tap(app.link("Mark"));
  await expect(page.getByTestId("summary")).toContainText("due 2027-01-08");
  await app.open(`#/hands?${SET}`);
  await expect(app.button("Kept")).toBeVisible();
  await page.getByLabel("Title").fill("New");
  await app.tap(app.link("Mark"));
  await expect(page.locator("h1")).toHaveText("New");
  await expect(page.getByTestId("summary")).toContainText("due 2027-01-08");
});
