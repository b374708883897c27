import { describe, expect, test } from "vitest";
import { z } from "zod";
import { useDatabase } from "@/tests/support/database";
import { connection, db } from "./database";
import { Prisma } from "./generated/client";
import { isUniqueViolation } from "./is-unique-violation";
import { queryRow, queryRows } from "./query-rows";

useDatabase();

const said = z.object({ said: z.string() });

describe.each([
  ["Prisma", db],
  ["the plain connection", connection],
])("through %s", (_, client) => {
  test.each([`'张' \\ $1 🙂`, "2026-01-01T00:00:00.000Z", `{"a": 1}`, ""])("the text %j stays text", async (text) => {
    expect(await queryRow(client(), said)`SELECT ${Prisma.sql`${text}::text`} AS said`).toEqual({ said: text });
  });

  test("a row of another shape is refused by its column's name, without its value", async () => {
    const refused = queryRows(client(), z.object({ said: z.date() }))`SELECT ${"private"}::text AS said`;
    await expect(refused).rejects.toThrow(/does not fit[^]*at said/);
    await expect(refused).rejects.not.toThrow("private");
    await expect(queryRows(client(), said)`SELECT 'a' AS sad`).rejects.toThrow("at said");
    await expect(queryRows(client(), said)`SELECT NULL::text AS said`).rejects.toThrow("at said");
  });

  test.each([0, 2])("%i rows are not one", async (count) => {
    await expect(queryRow(client(), said)`SELECT 'a' AS said FROM generate_series(1, ${count}::int)`).rejects.toThrow(
      "exactly one row",
    );
  });
});

test("a repeated key is told from other faults, in raw SQL too", async () => {
  const store = () => db().setting.create({ data: { key: "once", value: 1 } });
  const storeRaw = (key: string | null) => db().$executeRaw`INSERT INTO "Setting" (key, value) VALUES (${key}, '1')`;
  await store();
  expect(await store().catch(isUniqueViolation)).toBe(true);
  expect(await storeRaw("once").catch(isUniqueViolation)).toBe(true);
  const storePlain = queryRows(connection(), said)`INSERT INTO "Setting" (key, value) VALUES ('once', '1')`;
  expect(await storePlain.catch(isUniqueViolation)).toBe(true);
  expect(await storeRaw(null).catch(isUniqueViolation)).toBe(false);
});
