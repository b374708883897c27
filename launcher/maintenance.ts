import { existsSync } from "node:fs";
import { readHeader } from "@/lib/backup/read-backup";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { environment } from "@/lib/config/environment";
import { StartupError } from "@/lib/config/startup-error";
import { isUsedByAnotherInstance } from "@/lib/db/connect-server";
import type { Connection } from "@/lib/db/connection";
import { lockDataFolder } from "@/lib/db/lock-data-folder";
import { migrate } from "@/lib/db/migrate";
import { embeddedFolder, openDatabase } from "@/lib/db/open-database";
import { askServer, type LiveCommand, runCommand } from "./live-commands";

export async function runHereOrInServer(command: LiveCommand): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = environment();
  if (!DATABASE_URL && !existsSync(embeddedFolder())) {
    throw new StartupError(`There is no database in ${DATA_DIR}. Set DATA_DIR or DATABASE_URL as the server has it.`);
  }
  return withDatabase(
    async (database) => {
      // A backup is often the last thing before an upgrade, so it leaves the schema as it is.
      if (command.name !== "backup") await migrate(database);
      return runCommand(command);
    },
    () => askServer(DATA_DIR, command),
  );
}

export async function restore(file: string, replace: boolean): Promise<string> {
  await readHeader(file);
  const stopFirst = (): never => {
    throw new StartupError("Frontdesk is running on this database. Stop it before you restore.");
  };
  return withDatabase(async (database) => {
    if (await isUsedByAnotherInstance(database)) stopFirst();
    return `Restored ${await restoreBackup(database, file, replace)} rows from ${file}.`;
  }, stopFirst);
}

async function withDatabase(
  work: (database: Connection) => Promise<string>,
  whenLocked: () => Promise<string>,
): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = environment();
  if (!DATABASE_URL && !(await lockDataFolder(DATA_DIR))) return whenLocked();
  const database = await openDatabase();
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
