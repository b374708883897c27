import { z } from "zod";
import type { Sql } from "./connection";
import { Prisma } from "./generated/client";

/** Outside a transaction, `connection()` is a little quicker than `db()`, but leaves a bigint in the driver's own form. */
export type Client = Pick<Prisma.TransactionClient, "$queryRaw"> | Sql;
type Statement<Result> = (text: TemplateStringsArray, ...values: unknown[]) => Promise<Result>;

/**
 * For SQL that Prisma cannot say: locks, the database's clock, unions and windows. Each row is parsed, so its type is
 * never taken on trust. As in Prisma's own tag, a value is sent as a parameter unless it is a `Prisma.sql` fragment.
 */
export function queryRows<Row>(client: Client, row: z.ZodType<Row>): Statement<Row[]> {
  return async (text, ...values) => {
    const statement = Prisma.sql(text, ...values);
    const rows =
      "$queryRaw" in client
        ? await client.$queryRaw<unknown[]>(statement)
        : (await client.query(statement.text, statement.values)).rows;
    return rows.map((given) => {
      const parsed = row.safeParse(given);
      if (parsed.success) return parsed.data;
      // The statement's values and the row's stay out of the log.
      throw new Error(`A row does not fit its schema.\n${z.prettifyError(parsed.error)}\n${statement.text}`);
    });
  };
}

/** For a statement that always gives one row. */
export function queryRow<Row>(client: Client, row: z.ZodType<Row>): Statement<Row> {
  return async (text, ...values) => {
    const [first, ...more] = await queryRows(client, row)(text, ...values);
    if (first === undefined || more.length > 0) throw new Error(`Expected exactly one row.\n${text.join("?")}`);
    return first;
  };
}
