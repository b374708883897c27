import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.mjs";
import { run, runNode } from "./run.mjs";

const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

runNode("scripts/set-up/ensure.mjs");
if (!findChromium()) installChromium();
runNode("node_modules/vitest/vitest.mjs", ["run"]);
runNode(PLAYWRIGHT, ["test"]);

/** @returns {void} */
function installChromium() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version"))
    return runNode(PLAYWRIGHT, ["install", "chromium"]);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-noto-cjk"], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}
