import { expect, test } from "vitest";
import { useDatabase } from "@/tests/support/database";
import { db } from "./database";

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
