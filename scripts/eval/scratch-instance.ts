import { succeed } from "@/scripts/instance/succeed";
import { type Instance, startInstance } from "../instance/start-instance";

/** A local model on a small machine is slow, and a budget that ended its turns would be measured in its place. */
const MODEL_SETTINGS = { budgets: { seconds: 280, dayTokens: 1_000_000_000 } };

/** An instance with no articles, reading with the given model if any, that is gone when `work` ends. */
export async function withScratchInstance<Result>(
  model: Record<string, string> | undefined,
  work: (instance: Instance) => Promise<Result>,
): Promise<Result> {
  const instance = await startInstance({ SAMPLE_SITE: "off", ...model });
  try {
    if (model) await succeed(instance.call, "PATCH", "/api/admin/settings", { body: MODEL_SETTINGS });
    return await work(instance);
  } finally {
    await instance.stop();
  }
}
