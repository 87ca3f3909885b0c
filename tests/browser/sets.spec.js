import jsQR from "jsqr";
import { expect, test } from "./support/app.js";
import { SET, handIn } from "./support/hand-in.js";

/** Reads the QR code on the page from its pixels. */
async function scan(page) {
  const picture = await page.locator(".qr-code").screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { data, width, height };
    },
    [...picture],
  );
  return jsQR(data, width, height)?.data;
}

test("a set is made, changed, kept and opened again", async ({ app, page }) => {
  const hands = page.locator(".set-hands .tiles");
  await app.open("#/hands");
  await page.getByLabel("Title").fill("<b>3B</b> & co.");
  await app.choose("Level", "Easy");
  await app.select("Hands", "6");
  await expect(page.locator(".set-hands .facts")).toHaveText(Array(6).fill("Easy"));
  const dealt = await hands.allTextContents();
  await app.tap(app.button(/^Swap/).first());
  await expect(hands.first()).not.toHaveText(dealt[0]);
  expect((await hands.allTextContents()).slice(1)).toEqual(dealt.slice(1));
  await page.goBack();
  await app.expectKept(["Teach", /^Set of hands/], () => expect(hands).toHaveText(dealt));
  await app.press("Keep");
  await expect(app.button("Kept")).toBeVisible();
  await app.tap(app.link("A new set"), app.link("Teach"), app.link(/^<b>3B<\/b> & co\. 6 hands/));
  await expect(hands).toHaveText(dealt);
});

test("the atlas, a checked list and review each make a set", async ({ app, page }) => {
  const hands = page.locator(".set-hands .tiles");
  await app.open("#/atlas?show=fractions");
  await app.tap(app.link("Make a set"));
  await expect(hands).toHaveCount(16);
  await app.open("#/check");
  await page.getByTestId("batch-input").fill("3 3 8 8\n1 1 1 1\n6 6 6 6");
  await app.tap(app.link("Make a set"));
  await expect(page.locator(".set-hands .facts").last()).toHaveText("Easy");
  await app.press("Easy to hard");
  await expect(hands).toHaveText(["6666", "3388"]);
  await app.open("#/play?cards=4,7,8,8");
  await app.press("Give up");
  await app.open("#/hands");
  await app.tap(app.link("Your review hands (1)"));
  await expect(hands).toHaveText(["4788"]);
});

test("a worksheet's link always gives the same sheet", async ({ app, page }) => {
  const hands = page.locator(".problems .tiles");
  await app.open("#/worksheet?deck=1-10&level=easy&count=20");
  await expect(hands).toHaveCount(20);
  const dealt = await hands.allTextContents();
  await app.expectKept(["Teach", /^Set of hands/, "Print"], () => expect(hands).toHaveText(dealt));
  await expect(page.locator(".answers .math")).toHaveCount(20);
  const code = await page.locator(".imprint").first().textContent();
  await expect(page.locator(".imprint")).toHaveText([/^Easy · \w{4}$/, code]);
  await app.press("New sheet");
  await expect(page.locator(".imprint").first()).not.toHaveText(code);
  await app.open("#/worksheet?deck=1-9&level=expert&count=100");
  await expect(page.getByRole("alert")).toContainText(/Only \d\d different hands/);
});

for (const [query, lastToCome, pages] of [
  ["count=10&example=on&versions=on", ".example", 4],
  ["count=50&layout=timed&minutes=5&title=Friday", ".answers", 2],
  ["count=24&layout=cards", ".answers", 3],
]) {
  test(`${query} prints on ${pages} pages @once`, async ({ app, page }) => {
    await app.open(`#/worksheet?${query}`);
    await page.locator(lastToCome).first().waitFor();
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(pages);
    }
  });
}

test("the projector reveals by key or by touch, and keeps the class's answers", async ({ app, page }) => {
  const onward = () => (app.isTouch ? app.tap(app.next) : page.keyboard.press("Space"));
  await app.stopClock();
  await app.open("#/project?hands=1,2,3,4_3,3,8,8");
  await expect(app.cards).toHaveCount(4);
  await page.clock.runFor(10_000);
  await expect(app.timer).toHaveText("0:50");
  await app.inOptions(() => app.choose("Teams", "2"));
  await app.press("A point to Team 2");
  await onward();
  await expect(app.coach).toContainText("Aim for");
  for (const answer of ["1*2*3*4", "(1+2+3)*4", "1+2+3+4"]) {
    await page.getByTestId("class-answer-input").fill(answer);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#class-status")).toHaveText("That makes 10, not 24.");
  await page.keyboard.press("PageDown");
  await app.reload();
  await expect(page.getByTestId("ways")).toHaveText("2 of 3 ways found");
  await expect(page.locator(".replay-steps li")).toHaveCount(1);
  await expect(page.locator(".teams b")).toHaveText(["0", "1"]);
  for (let press = 0; press < 3; press++) await onward();
  expect(await app.dealt()).toEqual([3, 3, 8, 8]);
  await app.inOptions(() => app.toggle("Three levels"));
  await expect(page.locator(".slide-caption")).toHaveText(["Easy", "Medium", "Expert"]);
});

test("a set goes to a pupil by QR code, and comes back to be marked", async ({ app, page }) => {
  const name = page.getByTestId("pupil-name");
  await app.open(`#/assign?${SET}`);
  await app.press("Copy link");
  const link = await app.clipboard();
  expect(await scan(page)).toBe(link);
  await page.goto(link.slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("cut short");

  await page.goto(link);
  await name.fill("<i>Ada</i> 李");
  await app.enterBy("Tap");
  await app.tapOut("8", "divided by", "3");
  await expect(name).not.toBeFocused();
  await app.tap(app.link("Play"), app.link("Your set"));
  await app.press("Skip", "Next hand");
  await app.answer.fill("1*2*");
  await app.reload();
  await expect(name).toHaveValue("<i>Ada</i> 李");
  await expect(app.answer).toHaveValue("1*2*");
  await app.answer.fill("1*2*3*4");
  await app.tap(app.next);
  await app.answer.fill("6*6-6+6");
  await app.press("Skip", "See your result");
  await expect(page.getByTestId("score")).toHaveText("1 of 3 right");
  await expect(page.locator(".math, [data-expr]")).toHaveCount(0);
  const result = await page.getByTestId("hand-in").getAttribute("data-link");

  await app.press("Redo 2 hands");
  await app.answer.fill("8/(3-8/3)");
  await app.press("Next hand", "See result");
  await expect(page.getByTestId("hand-in")).toHaveAttribute("data-link", result);
  await app.press("QR code");
  expect(await scan(page)).toBe(result);

  await page.goto(result);
  await expect(page.locator("tbody :is(th, [data-state])")).toHaveText(["<i>Ada</i> 李", "✗", "✓", "✗"]);
  const csv = await app.download(() => app.tap(page.getByTestId("batch-download")));
  expect(csv.split("\r\n")[3]).toMatch(/^<i>Ada<\/i> 李,6 6 6 6,24,6\*6-6\+6,wrong,\d+\.\d+,/);
});

test("a timed set waits for its start, and ends when the time is up", async ({ app, page }) => {
  await app.stopClock();
  await app.open(`#/set?minutes=1&${SET}`);
  await app.press("Start");
  await app.answer.fill("8/(3-8/3)");
  await app.tap(app.next);
  await page.clock.runFor(61_000);
  await expect(page.getByTestId("score")).toHaveText("1 of 3 right");
  await expect(page.getByTestId("hand-in")).toContainText("Write your name");
});

test("a chat is marked, kept, followed from another tab, and made into a set", async ({
  app,
  page,
  context,
}) => {
  const [pupils, status] = [page.locator("tbody th bdi"), page.getByTestId("batch-status")];
  const ada = handIn("Ada", ["8/(3-8/3)", "1+2+3+4", "6+6+6+6"]);
  await app.open("#/results");
  await expect(page.getByTestId("batch-download")).toBeDisabled();
  const chat = `Mum: ${ada}!\n${handIn("Bo", ["", "", "6+6+6+6"])}\n${ada}\n${handIn("Cy", ["3*8", "1*2*3*4"]).slice(0, -9)}`;
  await page.getByTestId("batch-input").fill(chat);
  await expect(status).toContainText("2 results added. 1 was here already.");
  await expect(status).toContainText("Line 4: The link from “Cy” is damaged");
  await app.expectKept(["Teach", /^Results/], () => expect(pupils).toHaveText(["Ada", "Bo"]));

  await app.press("Bo");
  const other = await context.newPage();
  await other.goto(app.site.url + handIn("Cy", ["3*8"]));
  await expect(pupils).toHaveText(["Ada", "Bo", "Cy"]);
  await other.close();
  await expect(page.getByRole("dialog")).toContainText("Bo");
  await app.press("Close", "Cy", "Remove this result");
  await expect(pupils).toHaveText(["Ada", "Bo"]);
  await expect(page.locator("#main")).toBeFocused();
  const file = Buffer.from(`\ufeff${handIn("Adé 10", [""])} ${handIn("Adé 9", [""])}`, "utf16le");
  await page
    .getByTestId("batch-file")
    .setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: file });
  await expect(pupils).toHaveText(["Ada", "Adé 9", "Adé 10", "Bo"]);
  await app.tap(app.link("Make a set of these"));
  await expect(page.locator(".set-hands .tiles")).toHaveText(["1234", "3388"]);
});

test("a deleted set does not come back from the paste box", async ({ app, page }) => {
  await app.open("#/results");
  await page.getByTestId("batch-input").fill(`${handIn("Ada", [""])} ${handIn("Bo", [""], "hands=1,2,3,4")}`);
  await app.tap(app.button("Delete").last(), page.locator("dialog[open] .danger"));
  await expect(page.getByTestId("batch-input")).toHaveValue("");
});

test("a double tap removes one hand, and skips one on the projector", async ({ app, page }) => {
  const hands = page.locator(".set-hands li");
  await app.open(`#/hands?${SET}`);
  await app.doubleTapAt(await app.pointOn(app.button(/^Remove/).first()), () => expect(hands).toHaveCount(2));
  await expect(hands).toHaveCount(2);
  await app.open(`#/project?${SET}`);
  const isOnSecond = () => expect(page.locator(".projector-status")).toContainText("Hand 2 of 3");
  await app.doubleTapAt(await app.pointOn(app.button("Skip")), isOnSecond);
  await isOnSecond();
});

test("results print in dark ink from a dark screen @once", async ({ app, page }) => {
  await app.open(handIn("Ada", [""]));
  await page.emulateMedia({ colorScheme: "dark", media: "print" });
  await expect(page.locator("tbody th")).toHaveCSS("color", "rgb(29, 42, 37)");
});

test("a new player is named from the keyboard, and is not offered another's set", async ({ app, page }) => {
  await app.open(`#/set?${SET}`);
  await app.tap(app.link("Me"));
  await app.press("Add a player");
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  await page.keyboard.type("Bo\n");
  await app.tap(app.link("Play").first());
  await expect(page.getByTestId("ways")).toBeVisible();
  await expect(app.link("Your set")).toHaveCount(0);
});
