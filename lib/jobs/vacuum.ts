import "server-only";
import { intervalWorker } from "./workers";
import { connection } from "@/lib/db/database";

export const vacuumWorker = intervalWorker("vacuum", 10 * 60_000, vacuum);

/** The embedded database has no autovacuum. A query blocks the process, so it goes a table at a time. */
async function vacuum(): Promise<void> {
  if (connection().kind !== "embedded") return;
  // Only tables that have changed size since they were last analysed, or are small enough not to matter.
  const { rows } = await connection().query<{ name: string }>(
    `SELECT c.oid::regclass::text AS name FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
     WHERE c.relkind = 'r' AND n.nspname IN ('public', 'pgboss') AND pg_relation_size(c.oid) > 8 * 8192
       AND (c.relpages < 1000 OR pg_relation_size(c.oid) > c.relpages * 8192.0 * 1.1)`,
  );
  for (const { name } of rows) await connection().query(`VACUUM ANALYZE ${name}`);
}
