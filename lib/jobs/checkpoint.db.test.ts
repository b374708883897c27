import { expect, test } from "vitest";
import { z } from "zod";
import { connection } from "@/lib/db/database";
import { queryRow } from "@/lib/db/query-rows";
import { useDatabase } from "@/tests/support/database";
import { checkpoint } from "./checkpoint";

useDatabase();

async function bytesToReplay() {
  const { bytes } = await queryRow(connection(), z.object({ bytes: z.number() }))`
    SELECT (pg_current_wal_lsn() - redo_lsn)::int AS bytes FROM pg_control_checkpoint()`;
  return bytes;
}

test.skipIf(process.env.TEST_DATABASE_URL)(
  "the embedded database's log does not grow while it stays open",
  async () => {
    await connection().query(
      "CREATE TABLE filler AS SELECT repeat(md5(n::text), 30) FROM generate_series(1, 10000) n; DROP TABLE filler",
    );
    expect(await bytesToReplay()).toBeGreaterThan(8_000_000);
    await checkpoint();
    expect(await bytesToReplay()).toBeLessThan(1_000_000);
  },
);
