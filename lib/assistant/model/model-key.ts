import "server-only";
import { seal, unseal } from "@/lib/auth/seal";
import { environment } from "@/lib/config/environment";
import type { ModelInput } from "@/lib/contracts/model";
import { addressOf, withoutVersion } from "@/lib/contracts/model-presets";
import { db, type Transaction } from "@/lib/db/database";
import { configuredModel } from "./configured-model";
import type { Connection } from "./provider/language-model";

const KEY = "model.key";

/** What is in the form, saved or not. */
export async function connectionFor({ apiKey, baseUrl = "", ...chosen }: ModelInput): Promise<Connection> {
  const model = configuredModel({ model: { ...chosen, baseUrl } });
  return { ...model, apiKey: (apiKey ?? (await keyFor(model.baseUrl))) || undefined };
}

/** A key goes only to the address that it was given for, so changing the address cannot fetch it. */
export async function keyFor(address: string): Promise<string | undefined> {
  const { MODEL_PROVIDER: provider, MODEL_BASE_URL: baseUrl, MODEL_API_KEY } = environment();
  if (MODEL_API_KEY && address === addressOf({ provider, baseUrl })) return MODEL_API_KEY;
  const row = await db().setting.findUnique({ where: { key: KEY } });
  const stored = row?.value as { address: string; sealed: string } | undefined;
  return (stored?.address === withoutVersion(address) && unseal(stored.sealed)) || undefined;
}

/** With no new key, the old one is kept only if it is for this address. */
export async function storeKey(transaction: Transaction, baseUrl: string, key: string | undefined): Promise<void> {
  const address = withoutVersion(baseUrl);
  const forAnotherAddress = { value: { path: ["address"], not: address } };
  await transaction.setting.deleteMany({ where: { key: KEY, ...(key === undefined && forAnotherAddress) } });
  if (key) await transaction.setting.create({ data: { key: KEY, value: { address, sealed: seal(key) } } });
}
