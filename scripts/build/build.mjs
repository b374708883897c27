import { runNode } from "../set-up/run.mjs";

runNode("scripts/build/generate-client.mjs");
runNode("node_modules/tsx/dist/cli.mjs", ["scripts/build/write-word-lists.ts"]);
runNode("scripts/build/build-widget.mjs");
runNode("scripts/build/build-launcher.mjs");
runNode("scripts/build/emit-next-config.mjs");
runNode("scripts/build/pack-empty-database.mjs");
runNode("node_modules/tsx/dist/cli.mjs", ["scripts/build/write-openapi.ts"]);
runNode("node_modules/tsx/dist/cli.mjs", ["scripts/build/write-served-routes.ts"]);
// A Turbopack build leans on symlinks, which `npm pack` drops.
if (!process.argv.includes("--without-next")) runNode("node_modules/next/dist/bin/next", ["build", "--webpack"]);
