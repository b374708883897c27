import { fsyncSync } from "node:fs";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { type Connection, type Sql, type SqlResult, TRANSACTION_OPTIONS } from "./connection";
import { PrismaClient } from "./generated/client";
import { shareEventLoop } from "./share-event-loop";

type FileSystemInternals = { NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };

// Filling each new 16 MB log file with zeros would hold the process for a tenth of a second.
const SETTINGS = [
  "wal_sync_method=fsync",
  "shared_buffers=32MB",
  "max_wal_size=128MB",
  "wal_init_zero=off",
  "timezone=UTC",
];

/** The caller must hold the data folder's lock: two processes on one folder lose rows. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  const pglite = await PGlite.create(folder, {
    // "-F" turns fsync off.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), ...SETTINGS.flatMap((s) => ["-c", s])],
  });
  // Emscripten's Node file system has no fsync of its own.
  (pglite.Module as unknown as FileSystemInternals).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return pglite;
}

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
