#!/usr/bin/env node
import { readFileSync } from "node:fs";
import path from "node:path";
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

program
  .command("backup")
  .description("write every row to one file; works while the server runs")
  .argument("[file]", "where to write it (default: frontdesk-DATE.backup.gz)")
  .action(async (file: string = `frontdesk-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.backup.gz`) => {
    finish(await (await import("./maintenance")).runHereOrInServer({ name: "backup", file: path.resolve(file) }));
  });

program
  .command("restore")
  .description("load a backup into the embedded database or DATABASE_URL; stop the server first")
  .argument("<file>")
  .option("--replace", "discard what the database holds now")
  .action(async (file: string, options: { replace?: boolean }) => {
    finish(await (await import("./maintenance")).restore(path.resolve(file), options.replace ?? false));
  });

program
  .command("reset-password")
  .description("set a user's password and end their sessions; works while the server runs")
  .argument("<email>")
  .argument("[password]", "left out, one is generated and printed")
  .action(async (email: string, password?: string) => {
    finish(await (await import("./maintenance")).runHereOrInServer({ name: "reset-password", email, password }));
  });

program.addHelpText(
  "after",
  `
Settings come from the environment: PORT (3000), HOST (127.0.0.1), PUBLIC_URL, DATA_DIR (./data), DATABASE_URL.
All of them: ${packagePath("docs/configuration.md")}`,
);

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof StartupError ? `frontdesk: ${error.message}` : error);
  process.exit(1);
});

function finish(line: string): void {
  process.stdout.write(`${line}\n`, () => process.exit(0));
}
