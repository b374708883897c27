import "server-only";
import { db } from "@/lib/db/database";

const PREFIX = "refused-origin:";
const KEPT = 10;
const REFRESH_MS = 60_000;
const LATEST_FIRST = { where: { key: { startsWith: PREFIX } }, orderBy: { updatedAt: "desc" } } as const;

/** Remembered so that the console can offer to allow it. Anyone can send an Origin, so only a few are kept. */
export async function noteRefusedOrigin(origin: string): Promise<void> {
  if (origin.length > 300 || !/^https?:\/\/[\w.:[\]-]+$/.test(origin)) return;
  const key = PREFIX + origin;
  const added = await db().setting.createMany({ data: { key, value: true }, skipDuplicates: true });
  if (added.count === 0) {
    const stale = { key, updatedAt: { lt: new Date(Date.now() - REFRESH_MS) } };
    await db().setting.updateMany({ where: stale, data: { updatedAt: new Date() } });
    return;
  }
  const spare = await db().setting.findMany({ ...LATEST_FIRST, skip: KEPT });
  await db().setting.deleteMany({ where: { key: { in: spare.map((row) => row.key) } } });
}

export async function listRefusedOrigins(allowed: string[]): Promise<{ origin: string; lastSeenAt: string }[]> {
  const rows = await db().setting.findMany(LATEST_FIRST);
  return rows
    .map((row) => ({ origin: row.key.slice(PREFIX.length), lastSeenAt: row.updatedAt.toISOString() }))
    .filter(({ origin }) => !allowed.includes(origin));
}
