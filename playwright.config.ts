import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/set-up/find-chromium.mjs";

// A test's instance lives for seconds, which optimising the database's WebAssembly never repays.
process.env.INSTANCE_NODE_FLAGS ??= "--liftoff-only";

export default defineConfig({
  testDir: "e2e",
  grepInvert: process.env.THOROUGH ? undefined : /@thorough/,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
