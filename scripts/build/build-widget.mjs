// Builds the messenger, once for each language, and the loader that fetches it. Fails if either is over its budget.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { lexerAlone } from "./lexer-alone.mjs";

const FOLDER = "public/widget";
const BUDGETS = { loader: 2_500, messenger: 40_000 };
/** As long as the settings that the server puts into the loader can be. */
const LONGEST_LOOK = JSON.stringify({ colour: "#1a2b3c", position: "right", theme: "light", language: "auto" });

const styles = await bundle("components/widget/styles/messenger.css");
/** @type {Record<string, string>} */
const bundles = {};
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

for (const locale of ["en", "zh"]) {
  const code = await bundle(`components/widget/messenger-${locale}.ts`, {
    format: "esm",
    define: { WIDGET_STYLES: JSON.stringify(styles) },
  });
  weigh(`messenger (${locale})`, code, BUDGETS.messenger);
  const name = `${locale}-${createHash("sha256").update(code).digest("hex").slice(0, 10)}.js`;
  writeFileSync(`${FOLDER}/${name}`, code);
  bundles[locale] = `/widget/${name}`;
}

const loader = await bundle("components/widget/loader/loader.ts", {
  format: "iife",
  define: { WIDGET_BUNDLES: JSON.stringify(bundles) },
});
weigh("loader", loader.replace("WIDGET_LOOK", LONGEST_LOOK), BUDGETS.loader);
writeFileSync(`${FOLDER}/manifest.json`, JSON.stringify({ loader, bundles }));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    plugins: [lexerAlone],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    logLevel: "warning",
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} name
 * @param {string} code
 * @param {number} budget
 * @returns {void}
 */
function weigh(name, code, budget) {
  const bytes = gzipSync(code).length;
  console.error(`Widget ${name}: ${bytes} of ${budget} bytes, gzipped`);
  if (bytes > budget) throw new Error(`The widget's ${name} is ${bytes - budget} bytes over its budget.`);
}
