import { readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { z } from "zod";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import { connectServer } from "@/lib/db/connect-server";
import { connection, setConnection } from "@/lib/db/database";
import { migrate } from "@/lib/db/migrate";
import { queryRows } from "@/lib/db/query-rows";
import { createServerDatabase } from "@/scripts/instance/server-database";

/** A migrated database for this file, emptied before each test: PostgreSQL with TEST_DATABASE_URL, else embedded. */
export function useDatabase({ emptyEachTest = true } = {}) {
  beforeAll(async () => {
    setConnection(await emptyDatabase());
    await migrate(connection());
  });
  if (emptyEachTest) beforeEach(deleteAllRows);
  afterAll(() => connection().close());
}

async function emptyDatabase() {
  if (process.env.TEST_DATABASE_URL) return connectServer(await createServerDatabase());
  const loadDataDir = new Blob([readFileSync(process.env.TEST_DATABASE_IMAGE!)]);
  return connectEmbedded(
    await PGlite.create({ loadDataDir, startParams: [...PGlite.defaultStartParams, "-c", "timezone=UTC"] }),
  );
}

/** ArticleChange stays: it is how the search index hears that the articles are gone. Their versions go last. */
async function deleteAllRows() {
  const rows = await queryRows(connection(), z.object({ name: z.string() }))`
    SELECT tablename AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('_prisma_migrations', 'ArticleChange')
    ORDER BY tablename = 'ArticleVersion', tablename`;
  await connection().query(rows.map(({ name }) => `DELETE FROM "${name}"`).join(";"));
}
