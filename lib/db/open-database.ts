import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { unzipSync } from "fflate";
import { environment } from "@/lib/config/environment";
import { packagePath } from "@/lib/config/package-path";
import { StartupError } from "@/lib/config/startup-error";
import { connectEmbedded } from "./connect-embedded";
import { connectServer } from "./connect-server";
import type { Connection } from "./connection";
import { setConnection } from "./database";
import { openDurablePglite } from "./open-durable-pglite";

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
  if (!existsSync(folder)) await unpackEmptyDatabase(folder);
  return connectEmbedded(await openDurablePglite(folder));
}

/** The rename makes it all or nothing. */
async function unpackEmptyDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true, mode: 0o700 });
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(packagePath("dist/empty-database.zip"))))) {
    if (name.endsWith("/")) await mkdir(path.join(unfinished, name), { recursive: true });
    else await writeFile(path.join(unfinished, name), bytes, { flush: true });
  }
  await rename(unfinished, folder);
}
