// The page object, and the checks that every test gets: no console error, and no foreign request.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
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
    })) {
      this[name] = page.getByTestId(id);
    }
    this.cards = page.locator(".felt button.card");
  }

  async open(address) {
    await this.page.goto(this.site.url + address);
    await this.page.locator("main .screen:not(.early)").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async unfold(name) {
    await this.page.locator(".fold summary", { hasText: name }).click();
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name }).selectOption({ label });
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

  async dealt() {
    await this.page.locator(".felt .value").first().waitFor();
    return (await this.page.locator(".felt .value").allTextContents()).map(Number);
  }

  /** Types a right answer to the cards on show, and says whether there is one. */
  async solveDealt() {
    const answer = solve((await this.dealt()).map((card) => [card, 1, String(card)]));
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
    return this.page.evaluate((key) => localStorage.getItem(key), `twenty-four:${name}`);
  }
}

/** The tests' own solver, over `[numerator, denominator, text]`. */
function solve(values) {
  if (values.length === 1) return values[0][0] === 24 * values[0][1] ? values[0][2] : null;
  for (const left of values) {
    for (const right of values.filter((value) => value !== left)) {
      const [[a, b, x], [c, d, y]] = [left, right];
      const results = {
        "+": [a * d + c * b, b * d],
        "-": [a * d - c * b, b * d],
        "*": [a * c, b * d],
        "/": [a * d, b * c],
      };
      const others = values.filter((value) => value !== left && value !== right);
      for (const [sign, [top, bottom]] of Object.entries(results)) {
        const answer = bottom !== 0 && solve([...others, [top, bottom, `(${x}${sign}${y})`]]);
        if (answer) return answer;
      }
    }
  }
  return null;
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
  app: async ({ page, context, site, expectedErrors }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (request.method() !== "GET" || !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await use(new App(page, site));
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});
