import "server-only";
import { isDeepStrictEqual } from "node:util";
import { invalidField } from "@/lib/contracts/api-error";
import type { ModelInput, ModelStatus } from "@/lib/contracts/model";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { updateSettingsIn } from "@/lib/settings/update-settings";
import { getModelStatus } from "./get-model-status";
import { clearProblem } from "./last-problem";
import { connectionFor, storeKey } from "./model-key";

/** The warning of a failure ends only if something that could mend it has changed. */
export async function saveModel(input: ModelInput): Promise<ModelStatus> {
  const { provider, name, baseUrl = "", apiKey } = input;
  const model = { provider, name, baseUrl };
  const [before, after] = [await connectionFor((await getSettings()).model), await connectionFor(input)];
  if (name && !after.baseUrl) {
    throw invalidField("baseUrl", { en: "Give the address of the model's server.", zh: "请填写模型服务的地址。" });
  }
  await db().$transaction(async (transaction) => {
    await updateSettingsIn(transaction, { model });
    await storeKey(transaction, after.baseUrl, apiKey);
    if (!isDeepStrictEqual(before, after)) await clearProblem(transaction);
  });
  return getModelStatus();
}
