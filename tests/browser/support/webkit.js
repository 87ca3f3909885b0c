// Playwright drives only its own patched WebKit, so the system's is driven by plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

/** @typedef {{ x: number, y: number }} Point */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} method @param {string} url @param {object} [body] */
async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error} at ${url}: ${value.message}`);
  return value;
}

/** Lends `use` a new browser with nothing saved. @param {(webkit: WebKit) => Promise<void>} use */
export async function withWebKit(use) {
  const port = await freePort();
  const program = process.env.WEBKIT_DRIVER || "WebKitWebDriver";
  // Numbered as the port is, so that two tests never race for one screen.
  const screen = ["-n", String(port), "-s", "-screen 0 1920x1400x24"];
  // Detached, so that the screen, the driver and the browser are one group, and end together.
  const driver = spawn("xvfb-run", [...screen, program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // With no graphics card, compositing is slow, and screenshots lag behind the page.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => request("GET", `${url}/status`), "WebKitWebDriver starts").toPass({ timeout: 30_000 });
    const { sessionId } = await request("POST", `${url}/session`, { capabilities: {} });
    await use(new WebKit(`${url}/session/${sessionId}`));
  } finally {
    if (driver.exitCode === null) process.kill(-Number(driver.pid));
  }
}

export class WebKit {
  /** @param {string} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {string} command @param {object} body */
  send(command, body = {}) {
    return request("POST", `${this.session}/${command}`, body);
  }

  /** Runs a function in the page. @param {(...values: any[]) => unknown} script @param {unknown[]} args */
  evaluate(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @param {string} url */
  goto(url) {
    return this.send("url", { url });
  }

  reload() {
    return this.send("refresh");
  }

  /**
   * Opens `url` in a frame of that size, since the window cannot be as narrow as a phone.
   * @param {string} url
   * @param {{ width: number, height: number }} size
   */
  async gotoAtSize(url, { width, height }) {
    await this.goto("about:blank");
    await this.send("window/rect", { width: width + 100, height: height + 160 });
    await this.evaluate(
      (src, width, height) =>
        new Promise((onload) => {
          const frame = Object.assign(document.createElement("iframe"), { src, width, height, onload });
          // The driver's screenshots are black for a toolbar's height at the top.
          frame.style.cssText = "border: 0; margin-top: 60px";
          document.body.append(frame);
          // A screenshot waits for the next repaint, which a still screen never has.
          const dot = document.body.appendChild(document.createElement("div"));
          dot.style.cssText = "position: fixed; top: 0; width: 4px; height: 4px";
          dot.animate({ backgroundColor: ["#000", "#fff"] }, { duration: 500, iterations: Infinity });
        }).then(() => {}),
      url,
      width,
      height,
    );
    await this.send("frame", { id: 0 });
    expect(await this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  /** The WebDriver path of the first match, once there is one. @param {string} selector */
  async find(selector) {
    let path = "";
    await expect(async () => {
      const found = await this.send("element", { using: "css selector", value: selector });
      path = `element/${Object.values(found)[0]}`;
    }, selector).toPass({ timeout: 15_000, intervals: [100] });
    return path;
  }

  /** Skips to the end of all motion, and of the pause in which a new control ignores the pointer. */
  settle() {
    return this.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
    });
  }

  /** @param {string} selector */
  async click(selector) {
    const element = await this.find(selector);
    await this.settle();
    await this.send(`${element}/click`);
  }

  /** Clicks whatever is at a point, ready or not. @param {Point} point */
  clickAt({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** @param {string} selector @param {string} text */
  async type(selector, text) {
    await this.click(selector);
    await this.send(`${await this.find(selector)}/value`, { text });
  }

  /** A picture of the frame that `gotoAtSize` made. */
  async screenshot() {
    await this.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
    await this.send("frame/parent");
    const picture = await request("GET", `${this.session}/${await this.find("iframe")}/screenshot`);
    await this.send("frame", { id: 0 });
    return Buffer.from(picture, "base64");
  }
}
