import "server-only";
import { invalidField } from "@/lib/contracts/api-error";
import type { ModelInput, ModelStatus } from "@/lib/contracts/model";
import { db } from "@/lib/db/database";
import { updateSettingsIn } from "@/lib/settings/update-settings";
import { configuredModel } from "./configured-model";
import { getModelStatus } from "./get-model-status";
import { clearProblem } from "./last-problem";
import { storeKey } from "./model-key";

export async function saveModel({ apiKey, baseUrl = "", ...chosen }: ModelInput): Promise<ModelStatus> {
  const model = { ...chosen, baseUrl };
  const address = configuredModel({ model }).baseUrl;
  if (model.name && !address) {
    throw invalidField("baseUrl", { en: "Give the address of the model's server.", zh: "请填写模型服务的地址。" });
  }
  await db().$transaction(async (transaction) => {
    await updateSettingsIn(transaction, { model });
    await storeKey(transaction, address, apiKey);
    await clearProblem(transaction);
  });
  return getModelStatus();
}
