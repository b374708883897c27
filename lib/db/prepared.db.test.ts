import { beforeAll, expect, test } from "vitest";
import { useDatabase } from "@/tests/support/database";
import { USES_OF_PLANS } from "./connection";
import { connection } from "./database";

useDatabase();
beforeAll(() => connection().query("CREATE TABLE notes (n int PRIMARY KEY, said text, seen boolean)"));

const add = (n: number, said: string | null = null) =>
  connection().prepared(`INSERT INTO notes VALUES ($1, $2, $3) RETURNING *, now() AS at`, [n, said, false]);

test("values come back as they went in, past the life of one plan", async () => {
  expect(await add(0, `'张' \\ 🙂`)).toEqual([{ n: 0, said: `'张' \\ 🙂`, seen: false, at: expect.any(Date) }]);
  for (let n = 1; n <= 510; n++) expect(await add(n)).toMatchObject([{ n, said: null }]);
});

test("a plan made for a small table does not outlive its growth", async () => {
  const { query, prepared } = connection();
  await query("CREATE TABLE grows (n int PRIMARY KEY) WITH (autovacuum_enabled = false); INSERT INTO grows VALUES (0)");
  await query("VACUUM ANALYZE grows");
  async function planAfter(uses: number) {
    for (let use = 0; use < uses; use++) await prepared("SELECT n FROM grows WHERE n = $1", [0]);
    const { rows } = await query("SELECT name FROM pg_prepared_statements WHERE statement LIKE '%FROM grows%'");
    return JSON.stringify((await query(`EXPLAIN EXECUTE "${rows[0]!.name}" (0)`)).rows);
  }
  expect(await planAfter(10)).toContain("Seq Scan");
  await query("INSERT INTO grows SELECT generate_series(1, 5000)");
  expect(await planAfter(USES_OF_PLANS)).toContain("Index");
});

test("an error has its code, and leaves the statement usable", async () => {
  await add(1);
  await expect(add(1)).rejects.toMatchObject({ code: "23505" });
  await expect(connection().prepared("SELECT nothing", [])).rejects.toMatchObject({ code: "42703" });
  expect(await add(2)).toHaveLength(1);
});

test("it is not undone with a transaction that was open at the time", async () => {
  let added: Promise<unknown> | undefined;
  const failing = connection().transaction(async (sql) => {
    added = add(1);
    await sql.query("INSERT INTO notes VALUES (2)");
    throw new Error("undo");
  });
  await expect(failing).rejects.toThrow("undo");
  await added;
  expect((await connection().query("SELECT n FROM notes")).rows).toEqual([{ n: 1 }]);
});
