import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a step in the project's folder, and ends this process if it fails.
 * Its output goes to stderr, since `npm pack` prints its own result on stdout.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [variables]
 * @returns {void}
 */
export function run(command, args, variables = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...variables },
    stdio: ["inherit", 2, 2],
    // On Windows, npm is a batch file.
    shell: process.platform === "win32" && command === "npm",
  });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * @param {string} script
 * @param {string[]} [args]
 * @param {Record<string, string>} [variables]
 * @returns {void}
 */
export function runNode(script, args = [], variables = {}) {
  run(process.execPath, [script, ...args], variables);
}
