import "server-only";
import { db } from "@/lib/db/database";
import { seal, unseal } from "./seal";

const KEY = "secret.check";

/** False when this database was last started with another secret, which would otherwise fail in silence. */
export async function secretIsUnchanged(): Promise<boolean> {
  const stored = await db().setting.findUnique({ where: { key: KEY } });
  if (stored && unseal(String(stored.value)) !== null) return true;
  const value = seal(KEY);
  await db().setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
  return !stored;
}
