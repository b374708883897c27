import type { PrismaClient } from "./generated/client";

export type SqlResult<Row> = { rows: Row[]; rowCount: number };

/** Plain SQL, for what Prisma does not cover: migrations, backups and libraries that bring their own queries. */
export type Sql = {
  /** Without values, the text may hold several statements. */
  query<Row = Record<string, unknown>>(text: string, values?: unknown[]): Promise<SqlResult<Row>>;
};

export type Plain = string | number | boolean | null;

export type Connection = Sql & {
  kind: "embedded" | "server";
  prisma: PrismaClient;
  /** For the few statements that every turn runs: each is parsed once, and its plan is kept for a while. */
  prepared<Row>(text: string, values: Plain[]): Promise<Row[]>;
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
};

/**
 * A plan made for a small table, a foreign key's too, reads the whole table until that is next analysed, however it has
 * grown. So a connection discards its plans after this many prepared statements.
 */
export const USES_OF_PLANS = 500;

/** The embedded database has one connection, so a transaction may wait behind many others. */
export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };
