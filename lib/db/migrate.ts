import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "@/lib/config/package-path";
import { StartupError } from "@/lib/config/startup-error";
import type { Connection, Sql } from "./connection";
import { queryRows } from "./query-rows";

export type Migration = { name: string; script: string };

// Prisma's own lock and table, so that `prisma migrate deploy` and this runner accept each other's work.
const LOCK = "SELECT pg_advisory_xact_lock(72707369)";
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

/** Prisma's native engine is a download that firewalls block, so migrations are applied here. */
export async function migrate(
  connection: Pick<Connection, "transaction">,
  migrations: Migration[] = readMigrations(),
): Promise<void> {
  for (const migration of migrations) {
    await connection.transaction(async (sql) => {
      await sql.query(`${LOCK}; ${HISTORY_TABLE}`);
      const applied = await appliedMigrations(sql);
      refuseNewerDatabase(applied, migrations);
      if (!applied.includes(migration.name)) await apply(sql, migration);
    });
  }
}

export function readMigrations(): Migration[] {
  return readdirSync(packagePath("prisma/migrations"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, script: readFileSync(packagePath("prisma/migrations", name, "migration.sql"), "utf8") }));
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const rows = await queryRows(sql, z.object({ name: z.string() }))`
    SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1`;
  return rows.map((row) => row.name);
}

function refuseNewerDatabase(applied: string[], known: Migration[]): void {
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown)
    throw new StartupError(`The database is newer than this program (it has ${unknown}). Upgrade Frontdesk.`);
}

async function apply(sql: Sql, { name, script }: Migration): Promise<void> {
  await sql.query(script);
  await sql.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), hash("sha256", script), name],
  );
}
