// Bundles the code that runs outside Next.js: the command line, and each `*.entry.ts` (a worker thread).
import { chmodSync, cpSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const entries = readdirSync("lib", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".entry.ts"))
  .map((file) => ({ in: path.join("lib", file), out: path.basename(file, ".entry.ts") }));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [{ in: "launcher/main.ts", out: "cli" }, ...entries],
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  packages: "external",
  alias: { "server-only": "./node_modules/server-only/empty.js" },
  logLevel: "warning",
});
chmodSync("dist/cli.mjs", 0o755);
// The PDF reader needs these 1.6 MB of a 70 MB package.
cpSync("node_modules/pdfjs-dist/cmaps", "dist/cmaps", { recursive: true });
