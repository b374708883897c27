import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { environment } from "@/lib/config/environment";
import { packagePath } from "@/lib/config/package-path";
import { StartupError } from "@/lib/config/startup-error";
import { connectEmbedded, openDurablePglite } from "./connect-embedded";
import { connectServer } from "./connect-server";
import type { Connection } from "./connection";
import { setConnection } from "./database";

/** With the embedded database, the caller must hold the data folder's lock. */
export async function openDatabase(): Promise<Connection> {
  const { DATABASE_URL } = environment();
  const connection = DATABASE_URL ? await openServer(DATABASE_URL) : await openEmbedded(embeddedFolder());
  setConnection(connection);
  return connection;
}

export function embeddedFolder(): string {
  return path.join(environment().DATA_DIR, "database");
}

async function openServer(url: string): Promise<Connection> {
  const connection = connectServer(url);
  await connection.query("SELECT 1").catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot use the database at DATABASE_URL: ${error.message || error.code}`);
  });
  return connection;
}

async function openEmbedded(folder: string): Promise<Connection> {
  if (!existsSync(folder)) await createInChildProcess(folder);
  return connectEmbedded(await openDurablePglite(folder));
}

/** Creating a database takes some 700 MB that the process never gives back. The rename makes it all or nothing. */
async function createInChildProcess(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [packagePath("dist/create-database.mjs"), unfinished]);
  await rename(unfinished, folder);
}
