import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { z } from "zod";
import { installationSecret } from "@/lib/config/secret";
import { StartupError } from "@/lib/config/startup-error";
import { describeTables, quoteName } from "@/lib/db/catalogue";
import type { Connection, Sql } from "@/lib/db/connection";
import { Prisma } from "@/lib/db/generated/client";
import { appliedMigrations } from "@/lib/db/migrate";
import { queryRows } from "@/lib/db/query-rows";
import { BACKUP_VERSION, type BackupHeader, BATCH, type TableHeading } from "./backup-format";

const LEFT_OUT = ["_prisma_migrations", "RateLimit"];

const lineRow = z.object({ line: z.string() });

/** One snapshot of every table. The file gets its name only once it is whole. Returns the number of rows. */
export async function writeBackup(connection: Connection, file: string): Promise<number> {
  if (existsSync(file)) throw new StartupError(`${file} already exists. Name a new file.`);
  const unfinished = `${file}.unfinished`;
  const count = { rows: 0 };
  try {
    await connection.transaction(async (sql) => {
      await sql.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL datestyle = ISO");
      await pipeline(
        backupLines(sql, count),
        createGzip({ level: 3 }),
        createWriteStream(unfinished, { mode: 0o600, flush: true }),
      );
    });
    await rename(unfinished, file);
    return count.rows;
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`Cannot write ${file} (${code}).`) : error;
  }
}

async function* backupLines(sql: Sql, count: { rows: number }): AsyncGenerator<string> {
  const tables = await describeTables(sql);
  if (!tables.has("_prisma_migrations")) throw new StartupError("This database holds no Frontdesk data.");
  yield line({
    format: "frontdesk-backup",
    version: BACKUP_VERSION,
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(sql),
    secret: installationSecret(),
  });
  for (const [table, columns] of tables) {
    if (LEFT_OUT.includes(table)) continue;
    const heading = { table, columns: columns.map((column) => column.name) };
    yield line(heading);
    for await (const rows of rowBatches(sql, heading)) {
      count.rows += rows.length;
      yield `${rows.join("\n")}\n`;
    }
  }
  yield line(count);
}

async function* rowBatches(sql: Sql, { table, columns }: TableHeading): AsyncGenerator<string[]> {
  const cells = columns.map((column) => `${quoteName(column)}::text`).join(", ");
  await sql.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${cells}])::text AS line FROM ${quoteName(table)}`,
  );
  for (let size = 1; ;) {
    const rows = await queryRows(sql, lineRow)`FETCH ${Prisma.raw(String(size))} FROM backup`;
    if (rows.length === 0) break;
    yield rows.map((row) => row.line);
    const characters = rows.reduce((sum, row) => sum + row.line.length, 0);
    size = Math.min(size * 2, BATCH.rows, Math.ceil((size * BATCH.characters) / characters));
  }
  await sql.query("CLOSE backup");
}

function line(value: BackupHeader | TableHeading | { rows: number }): string {
  return `${JSON.stringify(value)}\n`;
}
