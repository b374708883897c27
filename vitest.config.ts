import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: { alias: { "@/": root, "server-only": `${root}node_modules/server-only/empty.js` } },
  test: {
    include: ["{app,components,launcher,lib,scripts,tests}/**/*.test.{ts,tsx}"],
    globalSetup: "tests/support/global-setup.ts",
    env: {
      LOG_LEVEL: "silent",
      MEANING_SEARCH: "off",
      RATE_LIMITS: "off",
      API_TOKEN: "test-api-token",
      AUTH_SECRET: "test-secret-".repeat(4),
    },
    // next-auth imports "next/server" without an extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
    maxWorkers: 2,
    // Loading the modules and compiling the embedded database afresh for each file takes longer than the tests do.
    isolate: false,
    execArgv: ["--liftoff-only"],
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
