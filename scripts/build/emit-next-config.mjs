// Next.js reads its configuration at every start, and for TypeScript would load its native compiler into the server.
import { build } from "esbuild";

await build({
  entryPoints: ["next.config.ts"],
  outfile: "next.config.mjs",
  format: "esm",
  target: "node20",
  banner: { js: "// Written by the build. Edit next.config.ts." },
  logLevel: "warning",
});
