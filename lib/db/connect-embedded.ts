import type { PGlite, Transaction } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { type Connection, type Sql, type SqlResult, TRANSACTION_OPTIONS } from "./connection";
import { PrismaClient } from "./generated/client";
import { shareEventLoop } from "./share-event-loop";

export function connectEmbedded(pglite: PGlite): Connection {
  shareEventLoop(pglite);
  const prisma = new PrismaClient({ adapter: new PrismaPGlite(pglite), transactionOptions: TRANSACTION_OPTIONS });
  return {
    kind: "embedded",
    prisma,
    ...sqlOn(pglite),
    transaction: (work) => pglite.transaction((transaction) => work(sqlOn(transaction))),
    async close() {
      await prisma.$disconnect();
      if (!pglite.closed) await pglite.close();
    },
  };
}

function sqlOn(target: PGlite | Transaction): Sql {
  return {
    async query(text: string, values?: unknown[]): Promise<SqlResult> {
      const results = values?.length ? [await target.query(text, values)] : await target.exec(text);
      const rows = results.flatMap((result) => result.rows);
      return { rows, rowCount: results.at(-1)?.affectedRows || rows.length };
    },
  };
}
