import { fstatSync, fsyncSync, mkdirSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { log } from "@/lib/config/log";
import { fullDiskGuard } from "./disk-space";
import { wrapQueries } from "./wrap-queries";

type FileSystemInternals = { NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };

/** WASI's number for EIO. */
const IO_ERROR = 29;
/** Later lines of a message are indented, so no text that a message quotes can pass for this. */
const LOG_PREFIX = "database:";

const SETTINGS = [
  "wal_sync_method=fsync",
  "shared_buffers=32MB",
  "max_wal_size=128MB",
  // Filling each new 16 MB log file with zeros would hold the process for a tenth of a second.
  "wal_init_zero=off",
  "timezone=UTC",
  // Only what the database does not survive is printed.
  "log_min_messages=fatal",
  `log_line_prefix=${LOG_PREFIX}`,
];

/** The caller must hold the data folder's lock: two processes on one folder lose rows. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  mkdirSync(folder, { recursive: true });
  const refuseIfFull = fullDiskGuard(folder);
  refuseIfFull();
  const pglite = await PGlite.create(folder, {
    // "-F" turns fsync off.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), ...SETTINGS.flatMap((s) => ["-c", s])],
    onStderr: exitIfFatal,
  });
  // Emscripten's Node file system has no fsync of its own.
  (pglite.Module as unknown as FileSystemInternals).NODEFS.stream_ops.fsync = ({ nfd }) => syncToDisk(nfd);
  wrapQueries(pglite, async (run) => {
    refuseIfFull();
    return run();
  });
  return pglite;
}

/** Returns an error number. An exception would be swallowed by PGlite, with PostgreSQL's locks still held. */
function syncToDisk(descriptor: number | undefined): number {
  if (descriptor === undefined) return 0;
  try {
    fsyncSync(descriptor);
    return 0;
  } catch {
    // Windows and some network file systems cannot sync a directory. PostgreSQL's own builds pass over that too.
    return fstatSync(descriptor).isDirectory() ? 0 : IO_ERROR;
  }
}

/** PGlite would call the dead database again and again, for ever. The next start recovers from its log. */
function exitIfFatal(line: string): boolean {
  if (!line.startsWith(LOG_PREFIX) && !line.startsWith("Aborted(")) return false;
  log().fatal({ cause: line }, "the embedded database has stopped: check the disk, and start Frontdesk again");
  process.exit(1);
}
