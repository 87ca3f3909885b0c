// The page object, and the checks that every test gets: no console error, and no foreign request.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { answerTo } from "./answers.js";
import { serve } from "./server.js";

export { answerTo, expect };

/** The time between the halves of a slow double tap. */
const DOUBLE_TAP_MS = 300;

export class App {
  constructor(page, site, isTouch = false) {
    Object.assign(this, { page, site, isTouch });
    for (const [name, id] of Object.entries({
      hand: "hand-input",
      verdict: "verdict",
      solutions: "solution",
      answer: "answer-input",
      status: "answer-status",
      streak: "streak",
      timer: "timer",
      goal: "goal",
      coach: "coach",
      notice: "notice",
      cards: "card",
      signs: "sign",
      next: "next",
      outcome: "outcome",
      between: "between",
      buzzers: "buzzer",
      seats: "seat",
      news: "table-news",
      answering: "answering",
    })) {
      this[name] = page.getByTestId(id);
    }
  }

  async open(address) {
    await this.page.goto(this.site.url + address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The first screen, painted before the code arrives, has no navigation. */
  ready() {
    return this.page.locator("header nav").waitFor({ state: "attached" });
  }

  /** Stops the page's clock, so that only the test moves it. Call it before opening a page. */
  async stopClock() {
    await this.page.clock.install({ time: "2026-12-25T09:00:00Z" });
    await this.page.clock.pauseAt("2026-12-25T10:00:00Z");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Skips to the end of all motion, and of the pause in which a new control ignores the pointer. */
  settle() {
    return this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
    });
  }

  /** Presses with a finger on a touch screen, and otherwise with the mouse. */
  async tap(...controls) {
    for (const control of controls) {
      await control.waitFor();
      await this.settle();
      await (this.isTouch ? control.tap() : control.click());
    }
  }

  press(...names) {
    return this.tap(...names.map((name) => this.button(name)));
  }

  /** Where on the screen a control is, at a share of its width and of its height. */
  async pointOn(control, across = 0.5, down = 0.5) {
    await control.scrollIntoViewIfNeeded();
    await this.settle();
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width * across, y: y + height * down };
  }

  /** Presses whatever is at a point, ready or not. */
  tapAt({ x, y }) {
    return this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * Taps a point twice, the second time once `firstHasLanded`. Animations are moved on by the test,
   * so the page sees the same gap between the taps however busy the machine is.
   */
  async doubleTapAt(point, firstHasLanded) {
    const devtools = await this.devtools();
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await this.tapAt(point);
    await firstHasLanded();
    await this.page.evaluate((gap) => {
      for (const animation of document.getAnimations()) animation.currentTime += gap;
    }, DOUBLE_TAP_MS);
    await this.tapAt(point);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  devtools() {
    return (this.session ??= this.page.context().newCDPSession(this.page));
  }

  unfold(name) {
    return this.tap(this.page.locator(".fold > summary", { hasText: name }));
  }

  /** Opens Me, with its export, import and erase unfolded. */
  async openData() {
    await this.open("#/progress");
    if (!(await this.button("Export this player").isVisible())) await this.unfold("Your data");
  }

  /** Changes to another way to play. */
  playBy(name) {
    return this.tap(
      this.page.getByTestId("ways"),
      this.page.locator(".all-ways a").filter({ has: this.page.getByText(name, { exact: true }) }),
    );
  }

  /** Picks one of a row of chips. */
  choose(name, label) {
    const radio = this.page.getByRole("radio", { name: label, exact: true });
    return this.tap(this.page.getByRole("group", { name }).locator("label", { has: radio }));
  }

  /** Picks from a drop-down list. */
  select(name, label) {
    return this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  toggle(name) {
    return this.tap(this.page.locator("label.switch", { hasText: name }));
  }

  /** Makes `change` in the game's Options dialog. */
  async inOptions(change) {
    await this.press("Options");
    await change();
    await this.press("Done");
  }

  /** Leaves the board set to "Type" or to "Tap", whichever the screen began with. */
  async enterBy(method) {
    await this.signs.first().waitFor();
    if (await this.button(method).isVisible()) await this.press(method);
  }

  /** Taps cards, given by value, and signs, given by name. */
  tapOut(...taps) {
    const card = (value) => this.page.locator(`[data-testid=card][data-value="${value}"]`).last();
    return this.tap(...taps.map((tap) => (/^\d/.test(tap) ? card(tap) : this.button(tap))));
  }

  expectVerdict(state) {
    return expect(this.verdict).toHaveAttribute("data-state", state);
  }

  expectAnswer(state) {
    return expect(this.status).toHaveAttribute("data-state", state);
  }

  expectStreak(length) {
    return expect(this.streak).toHaveAttribute("data-value", String(length));
  }

  /** Leaves the screen, and runs `check` after each way of returning: Back, a reload, and its links. */
  async expectKept(links, check) {
    await check();
    await this.tap(this.link("Learn"));
    await this.page.goBack();
    await check();
    await this.reload();
    await check();
    await this.tap(this.link("Learn"), ...[links].flat().map((name) => this.link(name)));
    await check();
  }

  async dealt() {
    await this.cards.first().waitFor();
    return this.cards.evaluateAll((cards) => cards.map((card) => Number(card.dataset.value)));
  }

  /** Buzzes for the first seat, and wins the hand or has everyone pass it. Says which. */
  async playTableHand() {
    const isSolvable = Boolean(answerTo(await this.dealt()));
    await this.tap(isSolvable ? this.buzzers.first() : this.button("We all give up"));
    return isSolvable && this.solveDealt();
  }

  /** Types a right answer to the cards on show, and says whether there is one. */
  async solveDealt() {
    const answer = answerTo(await this.dealt());
    if (answer) await this.answer.fill(answer);
    return Boolean(answer);
  }

  async download(start) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return readFile(await file.path(), "utf8");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `twenty-four:2:player:1:${name}`);
  }
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  // A test that breaks something on purpose names the errors that it expects.
  expectedErrors: [/(?!)/, { option: true }],
  folder: ["dist", { option: true }],
  site: async ({ folder }, use) => {
    const site = await serve(folder);
    await use(site);
    site.close();
  },
  app: async ({ page, context, site, expectedErrors, hasTouch }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (request.method() !== "GET" || !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await use(new App(page, site, hasTouch));
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});
