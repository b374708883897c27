import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { z } from "zod";
import { describeTables, quoteName } from "@/lib/db/catalogue";
import type { Sql } from "@/lib/db/connection";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";

export const RELEASES = "lib/backup/fixtures/releases";
export const FILES = { dataFolder: "data.zip.br", backup: "site.backup.gz", expected: "expected.json" };

const row = z.record(z.string(), z.unknown());
export type Tables = Record<string, z.output<typeof row>[]>;

/** What the release held, and what it answered. */
export type Expected = {
  account: { email: string; password: string };
  apiToken: string;
  visitor: { token: string; conversationId: string };
  /** By the address of a GET. */
  responses: Record<string, unknown>;
  tables: Tables;
};

/** Every row, read without the backup's own code. Each table is ordered by its first two columns, which hold its key. */
export async function readTables(sql: Sql): Promise<Tables> {
  const tables: Tables = {};
  for (const [table, columns] of await describeTables(sql)) {
    const order = columns.slice(0, 2).map(({ name }) => `${quoteName(name)}::text COLLATE "C"`);
    const rows = await queryRows(sql, z.object({ row }))`
      SELECT to_jsonb(stored) AS row FROM ${Prisma.raw(quoteName(table))} stored ORDER BY ${Prisma.raw(order.join())}`;
    tables[table] = rows.map((stored) => stored.row);
  }
  return tables;
}

/** Compressed as a whole, since most of a new database is the same catalogue three times over. */
export function packFolder(folder: string): Buffer {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap<[string, Uint8Array]>((entry) => {
    const [name, stats] = [entry.replaceAll(path.sep, "/"), statSync(path.join(folder, entry))];
    if (stats.isDirectory()) return [[`${name}/`, new Uint8Array()]];
    return stats.isFile() ? [[name, readFileSync(path.join(folder, entry))]] : [];
  });
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  return brotliCompressSync(zipSync(Object.fromEntries(entries), { level: 0 }), { params });
}

export function unpackFolder(packed: Buffer, folder: string): void {
  for (const [name, bytes] of Object.entries(unzipSync(brotliDecompressSync(packed)))) {
    if (name.endsWith("/")) mkdirSync(path.join(folder, name), { recursive: true });
    else writeFileSync(path.join(folder, name), bytes);
  }
}
