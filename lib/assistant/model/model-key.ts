import "server-only";
import { seal, unseal } from "@/lib/auth/seal";
import { environment } from "@/lib/config/environment";
import { addressOf } from "@/lib/contracts/model-presets";
import { connection, type Transaction } from "@/lib/db/database";

const KEY = "model.key";

export type StoredKey = { address: string; sealed: string };

/** A scalar subquery for `keyFrom`, so that a turn reads the key along with its settings. */
export const STORED_KEY_SQL = `(SELECT value FROM "Setting" WHERE key = '${KEY}')`;

export async function keyFor(address: string): Promise<string | undefined> {
  const { rows } = await connection().query<{ stored: StoredKey | null }>(`SELECT ${STORED_KEY_SQL} AS stored`);
  return keyFrom(rows[0]?.stored, address);
}

/** A key goes only to the address that it was given for, so changing the address cannot fetch it. */
export function keyFrom(stored: StoredKey | null | undefined, address: string): string | undefined {
  const { MODEL_PROVIDER: provider, MODEL_BASE_URL: baseUrl, MODEL_API_KEY } = environment();
  if (MODEL_API_KEY && address === addressOf({ provider, baseUrl })) return MODEL_API_KEY;
  return (stored?.address === address && unseal(stored.sealed)) || undefined;
}

/** With no new key, the old one is kept only if it is for this address. */
export async function storeKey(transaction: Transaction, address: string, key: string | undefined): Promise<void> {
  await transaction.$executeRaw`
    DELETE FROM "Setting" WHERE key = ${KEY} AND (${key !== undefined} OR value->>'address' <> ${address})`;
  if (!key) return;
  const value: StoredKey = { address, sealed: seal(key) };
  await transaction.setting.create({ data: { key: KEY, value } });
}
