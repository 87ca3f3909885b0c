import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: { launchOptions: { executablePath: process.env.CHROMIUM || undefined }, locale: "en-GB" },
  // A test runs on both screens, unless it is tagged @once (desktop only) or @touch (phone only).
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grepInvert: /@touch/ },
    {
      name: "phone",
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
      grepInvert: /@once/,
    },
  ],
});
