// Installs and builds whatever is missing or stale. It runs before any package is installed, so it imports none.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run, runNode } from "./run.mjs";

const PACKAGES = ["package-lock.json"];
const SOURCES = [
  "package.json",
  "next.config.ts",
  "app",
  "components",
  "lib",
  "prisma/schema",
  "scripts/build",
  "launcher",
];
const NOT_BUILT_FROM = /\.test\.tsx?$|^lib.(db|search).generated/;

whenStale("node_modules/.frontdesk-install", PACKAGES, () => {
  // As npm's `prepare` step, this runs just after npm's own install.
  if (process.argv.includes("--installed") && existsSync(path.join(ROOT, "node_modules/esbuild"))) return;
  console.error("Installing packages…");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
});

whenStale(".next/frontdesk-build", [...PACKAGES, ...SOURCES], build, [
  "dist/cli.mjs",
  "next.config.mjs",
  "public/widget/manifest.json",
  "lib/db/generated",
  "lib/search/generated",
]);

/** @returns {void} */
function build() {
  console.error("Building Frontdesk…");
  runNode("scripts/build/build.mjs");
}

/**
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} refresh
 * @param {string[]} [outputs]
 * @returns {void}
 */
function whenStale(stamp, inputs, refresh, outputs = []) {
  const stampFile = path.join(ROOT, stamp);
  const wanted = fingerprint(inputs);
  const isWhole = [stamp, ...outputs].every((output) => existsSync(path.join(ROOT, output)));
  if (isWhole && readFileSync(stampFile, "utf8") === wanted) return;
  refresh();
  writeFileSync(stampFile, wanted);
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  const location = path.join(ROOT, entry);
  if (NOT_BUILT_FROM.test(entry) || !existsSync(location)) return [];
  if (!statSync(location).isDirectory()) return [entry];
  return readdirSync(location)
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}
