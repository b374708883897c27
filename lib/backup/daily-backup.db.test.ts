import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { admin, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { backUpIfDue } from "./daily-backup";
import { isFilling } from "./get-upkeep";

useDatabase();

const backups = async () => (await admin("GET", "/api/admin/upkeep")).body.backups;

function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("one backup is made from 3:00 each day at the site, and only its own oldest files go", async () => {
  const folder = scratchFolder();
  await admin("PATCH", "/api/admin/settings", { timeZone: "Asia/Shanghai" });
  writeFileSync(path.join(folder, "frontdesk-2020-01-01T000000.backup.gz"), "made by command");
  writeFileSync(path.join(folder, "frontdesk-daily-2020-01-01T000000.backup.gz.unfinished"), "cut off");
  for (const time of ["01T15:00", "01T23:00", "02T02:45", "02T03:00", "02T03:15", "05T09:00"]) {
    await backUpIfDue(folder, 2, new Date(`2026-03-${time}+08:00`));
  }
  expect(readdirSync(folder)).toEqual([
    "frontdesk-2020-01-01T000000.backup.gz",
    "frontdesk-daily-2026-03-01T190000.backup.gz",
    "frontdesk-daily-2026-03-05T010000.backup.gz",
  ]);
});

test("the console learns of no backup, an old one and a failed one", async () => {
  const folder = scratchFolder();
  withEnvironment({ BACKUP_DIR: folder, DATA_DIR: folder });
  expect(await backups()).toEqual({ folder, lastAt: null, isOverdue: true, failure: null });
  await backUpIfDue(folder, 7, new Date(Date.now() - 8 * 86_400_000));
  expect(await backups()).toMatchObject({ lastAt: expect.any(String), isOverdue: true });

  writeFileSync(path.join(folder, "a-file"), "");
  await backUpIfDue(path.join(folder, "a-file", "backups"), 7);
  expect((await backups()).failure).toMatch(/Cannot back up to .*backups \(ENOTDIR\)/);
  await backUpIfDue(folder, 7);
  expect(await backups()).toMatchObject({ isOverdue: false, failure: null });
});

test("BACKUP_KEEP=0 says that backups are made another way", async () => {
  withEnvironment({ BACKUP_KEEP: 0, DATA_DIR: scratchFolder() });
  expect((await backups()).isOverdue).toBe(false);
});

test.each([
  [0.2, 1, true],
  [0.5, 1, false],
  [1.9, 20, true],
  [2.1, 20, false],
  [40, 1000, false],
  [0, 0, false],
])("%d GB free of %d: filling is %s", (free, total, expected) => {
  expect(isFilling({ freeBytes: free * 2 ** 30, totalBytes: total * 2 ** 30 })).toBe(expected);
});
