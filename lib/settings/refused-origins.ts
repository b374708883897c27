import "server-only";
import { db } from "@/lib/db/database";

const PREFIX = "refused-origin:";
const KEPT = 10;

/** Remembered so that the console can offer to allow it. Anyone can send an Origin, so only a few are kept. */
export async function noteRefusedOrigin(origin: string): Promise<void> {
  if (origin.length > 300 || !/^https?:\/\/[\w.:[\]-]+$/.test(origin)) return;
  const written = await db().$executeRaw`
    INSERT INTO "Setting" (key, value) VALUES (${PREFIX + origin}, 'true')
    ON CONFLICT (key) DO UPDATE SET "updatedAt" = now() WHERE "Setting"."updatedAt" < now() - interval '1 minute'`;
  if (written === 0) return;
  await db().$executeRaw`
    DELETE FROM "Setting" WHERE key IN (
      SELECT key FROM "Setting" WHERE starts_with(key, ${PREFIX}) ORDER BY "updatedAt" DESC OFFSET ${KEPT})`;
}

export async function listRefusedOrigins(allowed: string[]): Promise<{ origin: string; lastSeenAt: string }[]> {
  const rows = await db().setting.findMany({ where: { key: { startsWith: PREFIX } }, orderBy: { updatedAt: "desc" } });
  return rows
    .map((row) => ({ origin: row.key.slice(PREFIX.length), lastSeenAt: row.updatedAt.toISOString() }))
    .filter(({ origin }) => !allowed.includes(origin));
}
