import { succeed } from "@/scripts/instance/succeed";
import { type Instance, startInstance } from "../instance/start-instance";

/** A local model on a small machine is slow, and a budget that ended its turns would be measured in its place. */
const MODEL_SETTINGS = { budgets: { seconds: 280, dayTokens: 1_000_000_000 } };

export const BY_MEANING = process.env.MEANING_SEARCH !== "off";

/** An instance with no articles, reading with the given model if any. It is gone when `work` ends, but for `dataDir`. */
export async function withScratchInstance<Result>(
  model: Record<string, string> | undefined,
  work: (instance: Instance) => Promise<Result>,
  dataDir?: string,
): Promise<Result> {
  const instance = await startInstance({
    SAMPLE_SITE: "off",
    MEANING_SEARCH: BY_MEANING ? "on" : "off",
    ...(dataDir && { DATA_DIR: dataDir }),
    ...model,
  });
  try {
    if (model) await succeed(instance.call, "PATCH", "/api/admin/settings", { body: MODEL_SETTINGS });
    return await work(instance);
  } finally {
    await (dataDir ? instance.kill("SIGTERM") : instance.stop());
  }
}
