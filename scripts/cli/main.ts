#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { packagePath, setPackageRoot } from "@/lib/config/package-path";
import { StartupError } from "@/lib/config/startup-error";

setPackageRoot(fileURLToPath(new URL("..", import.meta.url)));
const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as Record<
  string,
  string
>;

program.name("frontdesk").description(String(description)).version(String(version));

program
  .command("start")
  .description("migrate the database and serve")
  .option("--dev", "rebuild pages as they change (in a clone only)")
  .action(async (options: { dev?: boolean }) => (await import("./start")).start(options.dev ?? false));

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof StartupError ? `frontdesk: ${error.message}` : error);
  process.exit(1);
});
