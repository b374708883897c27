import { expect, test } from "vitest";
import { useDatabase } from "@/tests/support/database";
import { connection, db } from "./database";

useDatabase();

test("other work gets its turn between the queries of one long transaction", async () => {
  const hadTurn = await db().$transaction(async (transaction) => {
    let hasRun = false;
    setImmediate(() => (hasRun = true));
    for (let query = 0; query < 2_000 && !hasRun; query++) await transaction.article.count();
    return hasRun;
  });
  expect(hadTurn).toBe(true);
});

test("other work gets its turn while many queries wait in line", async () => {
  let hasRun = false;
  const sawIt = Array.from({ length: 2_000 }, async () => {
    await connection().query("SELECT count(*) FROM pg_class");
    return hasRun;
  });
  setImmediate(() => (hasRun = true));
  expect((await Promise.all(sawIt)).at(-1)).toBe(true);
});
