import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { connectEmbedded } from "./connect-embedded";
import { lockDataFolder } from "./lock-data-folder";
import { openDurablePglite } from "./open-durable-pglite";

const folder = fs.mkdtempSync(path.join(tmpdir(), "frontdesk-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

// Durability leans on PGlite's internals. This is what notices when an upgrade moves them.
test("every commit reaches the disk", async () => {
  const fsync = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  const database = connectEmbedded(await openDurablePglite(path.join(folder, "database")));
  await database.query("CREATE TABLE counted (n int)");
  fsync.mockClear();
  for (let n = 0; n < 10; n++) await database.query("INSERT INTO counted VALUES ($1)", [n]);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);
  fsync.mockClear();
  for (let n = 0; n < 10; n++) await database.prisma.$executeRaw`INSERT INTO counted VALUES (${n})`;
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);
  await database.close();
});

test("a folder has one holder, however long its path", async () => {
  const deep = path.join(folder, "a-long-name-".repeat(12));
  const holders = (await Promise.all([lockDataFolder(deep), lockDataFolder(deep)])).filter((lock) => lock !== null);
  expect(holders).toHaveLength(1);
  expect(fs.readdirSync(deep)).toEqual(["frontdesk.sock"]);
  await new Promise((closed) => holders[0]!.close(closed));
  expect(await lockDataFolder(deep)).not.toBeNull();
});
