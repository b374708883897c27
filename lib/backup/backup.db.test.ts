import { hash } from "node:crypto";
import { mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { SEALED_VALUE, unseal } from "@/lib/auth/seal";
import { connection } from "@/lib/db/database";
import { appliedMigrations, migrate, readMigrations } from "@/lib/db/migrate";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

// Made by release 0.1.0 under another secret. Never replace it: add a fixture beside it when the format changes.
const FIXTURE = "lib/backup/fixtures/format-1.backup.gz";
const LATER = {
  name: "99990101000000_later",
  script: `ALTER TABLE "Booking" ADD COLUMN later TEXT NOT NULL DEFAULT 'added'`,
};

useDatabase({ emptyEachTest: false });
beforeAll(() => restoreBackup(connection(), FIXTURE, false).then(() => {}));

const scratch = () => path.join(mkdtempSync(path.join(tmpdir(), "frontdesk-")), "backup.gz");
const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();

/** Each table's rows, with sealed values opened by the file's own secret. */
function tablesOf(file: string) {
  const [header, ...lines] = textOf(file).trim().split("\n");
  const tables: Record<string, object[]> = {};
  let heading: any;
  for (const line of lines) {
    const value = JSON.parse(
      line.replace(SEALED_VALUE, (sealed) => hash("sha256", unseal(sealed, JSON.parse(header!).secret)!)),
    );
    if (!Array.isArray(value)) heading = value;
    else
      (tables[heading.table] ??= []).push(
        Object.fromEntries(value.map((cell, index) => [heading.columns[index], cell])),
      );
  }
  return tables;
}

test("the first release's backup restores with every cell, its sealed keys included", async () => {
  const again = scratch();
  await writeBackup(connection(), again);
  expect(textOf(FIXTURE).match(SEALED_VALUE)!.length).toBeGreaterThan(2);
  expect(Object.keys(tablesOf(FIXTURE)).length).toBeGreaterThan(20);
  expect(tablesOf(again)).toMatchObject(tablesOf(FIXTURE));
  expect(statSync(again).mode & 0o077).toBe(0);
});

test("what it holds opens, and new rows go on from it", async () => {
  const { items } = (await admin("GET", "/api/admin/timeline?contact=%2B8613800138000")).body;
  expect(new Set(items.map((item: any) => item.type))).toEqual(new Set(["message", "booking", "lead", "follow_up"]));
  await admin("PUT", "/api/admin/articles/bicycles", { title: "Bicycles", body: "Bicycles can be left in the hall." });
  expect((await (await newVisitor()).say("Can bicycles be left in the hall?")).citations[0].slug).toBe("bicycles");
});

test("a restore that cannot finish changes nothing", async () => {
  const before = (await admin("GET", "/api/admin/articles")).body;
  await expect(restoreBackup(connection(), FIXTURE, false)).rejects.toThrow("Add --replace");
  const text = textOf(FIXTURE);
  for (const [bytes, cause] of [
    [readFileSync(FIXTURE).subarray(0, -200), "not a whole Frontdesk backup"],
    [gzipSync(text.split("\n").slice(0, -5).join("\n") + "\n"), "not a whole Frontdesk backup"],
    [gzipSync(text.replace('"version":1', '"version":99')), "newer than this program"],
    [gzipSync(text.replace('"migrations":[', '"migrations":["9999_unknown",')), "newer than this program"],
  ] as const) {
    const file = scratch();
    writeFileSync(file, bytes);
    await expect(restoreBackup(connection(), file, true)).rejects.toThrow(cause);
  }
  expect((await admin("GET", "/api/admin/articles")).body).toEqual(before);
});

test("no migration of the first release has been edited", () => {
  const released = readMigrations().slice(0, JSON.parse(textOf(FIXTURE).split("\n")[0]!).migrations.length);
  expect(hash("sha256", released.map(({ script }) => script.replaceAll("\r", "")).join(""))).toBe(
    "03384e4d29838d5f2c33c096527faac555c6071cdea2eb46e5e17b0b0daefd11",
  );
});

test("a later release upgrades it, and this one then refuses that database", async () => {
  await restoreBackup(connection(), FIXTURE, true, [...readMigrations(), LATER]);
  expect((await appliedMigrations(connection())).at(-1)).toBe(LATER.name);
  expect((await connection().query(`SELECT later FROM "Booking"`)).rows).toEqual([
    { later: "added" },
    { later: "added" },
  ]);
  await expect(migrate(connection())).rejects.toThrow("The database is newer than this program");
});
