import { randomUUID } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { log } from "@/lib/config/log";
import { type Connection, type Sql, type SqlResult, TRANSACTION_OPTIONS } from "./connection";
import { PrismaClient } from "./generated/client";
import { watchedPool } from "./watch-server";

export function connectServer(url: string): Connection {
  const pool = watchedPool({
    connectionString: url,
    application_name: `frontdesk ${randomUUID()}`,
    max: 10,
    connectionTimeoutMillis: 15_000,
    // Prisma's adapter takes timestamps for UTC. PgBouncer carries this setting along, but refuses start-up options.
    onConnect: (client) => client.query("SET timezone = 'UTC'"),
  });
  // Unheard, the error of a connection that a database restart drops would end the process.
  pool.on("error", (err) => log().warn({ err }, "lost an idle database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_OPTIONS });
  return {
    kind: "server",
    prisma,
    ...sqlOn(pool),
    transaction: (work) => inTransaction(pool, work),
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

export async function isUsedByAnotherInstance(sql: Sql): Promise<boolean> {
  const { rows } = await sql.query(
    `SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
       AND application_name LIKE 'frontdesk %' AND application_name <> current_setting('application_name')`,
  );
  return rows.length > 0;
}

async function inTransaction<Result>(pool: pg.Pool, work: (sql: Sql) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const result = await work(sqlOn(client));
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, even when the connection is what failed.
    client.release(true);
    throw error;
  }
}

function sqlOn(target: pg.Pool | pg.PoolClient): Sql {
  return {
    async query(text: string, values?: unknown[]): Promise<SqlResult> {
      const results = [await target.query(text, values)].flat();
      return { rows: results.flatMap((result) => result.rows), rowCount: results.at(-1)?.rowCount ?? 0 };
    },
  };
}
