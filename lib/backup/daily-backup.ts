import "server-only";
import { mkdir, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { tz } from "@date-fns/tz";
import { format, subHours } from "date-fns";
import { environment } from "@/lib/config/environment";
import { log } from "@/lib/config/log";
import { StartupError } from "@/lib/config/startup-error";
import { connection } from "@/lib/db/database";
import { oneInstanceAtATime } from "@/lib/db/one-instance-at-a-time";
import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { getSettings } from "@/lib/settings/get-settings";
import { getBackupRecord, noteBackup } from "./backup-record";
import { writeBackup } from "./write-backup";

/** At night, since requests wait while the embedded database is backed up. */
const HOUR = 3;
/** Nothing else in the folder is ever removed. */
const OWN_FILE = /^frontdesk-daily-[\dT-]+\.backup\.gz(\.unfinished)?$/;

export const backupWorker: Worker = intervalWorker("daily backup", 15 * 60_000, async () => {
  const { BACKUP_DIR: folder, BACKUP_KEEP: keep } = environment();
  if (folder && keep > 0) await backUpIfDue(folder, keep);
});

/** A night on which the server was off is made up for at its next start. */
export function backUpIfDue(folder: string, keep: number, now = new Date()): Promise<void> {
  return oneInstanceAtATime("daily backup", async () => {
    const day = format(subHours(now, HOUR), "yyyy-MM-dd", { in: tz((await getSettings()).timeZone) });
    if ((await getBackupRecord()).day === day) return;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const time = now.toISOString().slice(0, 19).replaceAll(":", "");
      await writeBackup(connection(), path.join(folder, `frontdesk-daily-${time}.backup.gz`));
      await removeOlder(folder, keep);
      await noteBackup({ lastAt: now.toISOString(), day, failure: null });
    } catch (err) {
      log().error({ err, folder }, "the daily backup failed");
      const { code = "unknown error", message } = err as NodeJS.ErrnoException;
      await noteBackup({ failure: err instanceof StartupError ? message : `Cannot back up to ${folder} (${code}).` });
    }
  });
}

async function removeOlder(folder: string, keep: number): Promise<void> {
  const names = (await readdir(folder)).filter((name) => OWN_FILE.test(name)).sort();
  const kept = names.filter((name) => name.endsWith(".gz")).slice(-keep);
  for (const name of names) if (!kept.includes(name)) await rm(path.join(folder, name));
}
