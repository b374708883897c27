import "server-only";
import { z } from "zod";
import { connection } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { intervalWorker } from "./workers";

/** Up to this size, the planner may rightly prefer reading a whole table to using its index. */
const SMALL_PAGES = 8;

const tableRow = z.object({ name: z.string(), pages: z.number(), analysedPages: z.number() });
type Table = z.output<typeof tableRow>;

export const vacuumWorker = intervalWorker("vacuum", 10 * 60_000, vacuum);
export const analyseWorker = intervalWorker("analyse", 5_000, analyseOutgrown);

/** The embedded database has no autovacuum. A query blocks the process, so it goes a table at a time. */
export async function vacuum(): Promise<void> {
  for (const { name, pages, analysedPages } of await largerTables()) {
    // A big table waits until it has grown since it was last analysed.
    if (analysedPages < 1_000 || pages > analysedPages * 1.1) await connection().query(`VACUUM ANALYZE ${name}`);
  }
}

/** A foreign key's check keeps its plan. Made for a small table, that reads all of it until the table is next analysed. */
export async function analyseOutgrown(): Promise<void> {
  for (const { name, analysedPages } of await largerTables()) {
    if (analysedPages <= SMALL_PAGES) await connection().query(`ANALYZE ${name}`);
  }
}

/** None on a server, which looks after its own. */
async function largerTables(): Promise<Table[]> {
  if (connection().kind !== "embedded") return [];
  const tables = await queryRows(connection(), tableRow)`
    SELECT c.oid::regclass::text AS name, (pg_relation_size(c.oid) / 8192)::int AS pages, c.relpages AS "analysedPages"
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind = 'r' AND n.nspname IN ('public', 'pgboss')`;
  return tables.filter(({ pages }) => pages > SMALL_PAGES);
}
