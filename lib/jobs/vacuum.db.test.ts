import { expect, test } from "vitest";
import { connection } from "@/lib/db/database";
import { useDatabase } from "@/tests/support/database";
import { analyseOutgrown, vacuum } from "./vacuum";

useDatabase();

const onEmbedded = test.skipIf(process.env.TEST_DATABASE_URL);
const run = async (text: string) => JSON.stringify((await connection().query(text)).rows);

onEmbedded("a plan made for a small table does not outlive its growth", async () => {
  await run("CREATE TABLE grows (n int PRIMARY KEY); INSERT INTO grows VALUES (0); ANALYZE grows");
  await run(`PREPARE kept AS SELECT n FROM grows WHERE n = 0; EXECUTE kept`);
  await run("INSERT INTO grows SELECT generate_series(1, 5000)");
  expect(await run("EXPLAIN EXECUTE kept")).toContain("Seq Scan");
  await analyseOutgrown();
  expect(await run("EXPLAIN EXECUTE kept")).toContain("Index");
});

onEmbedded("the room of deleted rows is given back", async () => {
  await run("CREATE TABLE shrinks AS SELECT generate_series(1, 5000) AS n; DELETE FROM shrinks");
  const isEmpty = () => run("SELECT pg_relation_size('shrinks') = 0 AS empty");
  expect(await isEmpty()).toContain("false");
  await vacuum();
  expect(await isEmpty()).toContain("true");
});
