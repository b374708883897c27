import type { PrismaClient } from "./generated/client";

export type SqlResult = { rows: unknown[]; rowCount: number };

/** Plain SQL, for what Prisma does not cover: migrations, backups and libraries that bring their own queries. */
export type Sql = {
  /** Without values, the text may hold several statements. To use what rows hold, go through `queryRows`. */
  query(text: string, values?: unknown[]): Promise<SqlResult>;
};

export type Connection = Sql & {
  kind: "embedded" | "server";
  prisma: PrismaClient;
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
};

/** The embedded database has one connection, so a transaction may wait behind many others. */
export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };
