import { beforeAll, expect, test } from "vitest";
import { useDatabase } from "@/tests/support/database";
import { connection } from "./database";

useDatabase();
beforeAll(() => connection().query("CREATE TABLE notes (n int PRIMARY KEY, said text, seen boolean)"));

const add = (n: number, said: string | null = null) =>
  connection().prepared(`INSERT INTO notes VALUES ($1, $2, $3) RETURNING *, now() AS at`, [n, said, false]);

test("values come back as they went in, past the life of one plan", async () => {
  expect(await add(0, `'张' \\ 🙂`)).toEqual([{ n: 0, said: `'张' \\ 🙂`, seen: false, at: expect.any(Date) }]);
  for (let n = 1; n <= 510; n++) expect(await add(n)).toMatchObject([{ n, said: null }]);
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
