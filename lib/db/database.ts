import "server-only";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { Connection } from "./connection";
import type { Prisma, PrismaClient } from "./generated/client";

/**
 * Inside `db().$transaction`, query through this alone. On the embedded database a query on `db()` would wait
 * for the transaction, for ever. Never hold one across a network call.
 */
export type Transaction = Prisma.TransactionClient;

const current = sharedInstance<{ connection?: Connection }>("database", () => ({}));

export function db(): PrismaClient {
  return connection().prisma;
}

export function connection(): Connection {
  if (!current.connection) throw new Error("The database is not open. Start Frontdesk through its own command.");
  return current.connection;
}

export function setConnection(opened: Connection): void {
  current.connection = opened;
}
