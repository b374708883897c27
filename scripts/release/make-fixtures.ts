import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { program } from "commander";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import { openDurablePglite } from "@/lib/db/open-durable-pglite";
import { startInstance } from "@/scripts/instance/start-instance";
import { type Expected, FILES, packFolder, readTables, RELEASES } from "./fixture";
import { fillEveryTable } from "./fill-every-table";

program
  .name("npm run release:fixtures --")
  .argument("<checkout>", "a built checkout of the release")
  .argument("<name>", "its version, which names the folder")
  .parse();
const [checkout, name] = program.processedArgs as [string, string];
const target = path.resolve(RELEASES, name);
if (existsSync(target)) program.error(`${target} exists. A release's fixtures are never replaced.`);
if (!existsSync(path.join(checkout, "dist/cli.mjs"))) program.error(`There is no build in ${checkout}.`);
// From here on, every instance and command is the release's own.
process.chdir(checkout);

// One reply serves as the model's, which hands off, and as the webhook's.
const call = { id: "call", type: "function", function: { name: "hand_off", arguments: `{"reason":"person"}` } };
const choices = [{ message: { role: "assistant", tool_calls: [call] }, finish_reason: "tool_calls" }];
const services = createServer((request, response) => {
  request.resume();
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ choices }));
});
await once(services.listen(0, "127.0.0.1"), "listening");

// A start without an admin leaves a set-up link.
const first = await startInstance({ ADMIN_EMAIL: "", ADMIN_PASSWORD: "" });
await first.kill("SIGTERM");
const DATA_DIR = first.variables.DATA_DIR!;
// The default, so that links read the same in the tests.
const PUBLIC_URL = "http://localhost:3000";
const app = await startInstance({ DATA_DIR, PUBLIC_URL, RATE_LIMITS: "on", ALLOW_PRIVATE_HOSTS: "127.0.0.1" });
try {
  const used = await fillEveryTable(app, `http://127.0.0.1:${(services.address() as AddressInfo).port}`);
  await app.kill("SIGTERM");
  const dataFolder = packFolder(DATA_DIR);

  const database = connectEmbedded(await openDurablePglite(path.join(DATA_DIR, "database")));
  const expected: Expected = { ...used, tables: await readTables(database) };
  await database.close();
  // Only older releases write SettledMiss.
  const empty = Object.keys(expected.tables).filter(
    (table) => table !== "SettledMiss" && expected.tables[table]!.length === 0,
  );
  if (empty.length > 0) throw new Error(`Make fill-every-table.ts put rows in ${empty.join(", ")}.`);

  mkdirSync(target, { recursive: true });
  execFileSync(process.execPath, ["dist/cli.mjs", "backup", path.join(target, FILES.backup)], {
    env: { NODE_ENV: "production", DATA_DIR },
    stdio: "inherit",
  });
  writeFileSync(path.join(target, FILES.dataFolder), dataFolder);
  writeFileSync(path.join(target, FILES.expected), `${JSON.stringify(expected, null, 1)}\n`);
} finally {
  await app.stop();
  services.close();
}
