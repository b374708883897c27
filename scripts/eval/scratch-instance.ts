import { succeed } from "@/scripts/instance/succeed";
import { type Instance, startInstance } from "../instance/start-instance";

/** A local model on a small machine is slow, and a budget that ended its turns would be measured in its place. */
const MODEL_SETTINGS = { budgets: { seconds: 280, dayTokens: 1_000_000_000 } };

/** What an instance needs from this shell to find the local models, or to download them. */
const PASSED_ON =
  /^(?:MODELS_DIR|HF_ENDPOINT|HOME|XDG_CACHE_HOME|LOCALAPPDATA|NODE_EXTRA_CA_CERTS|(?:HTTPS?|NO)_PROXY)$/i;

export const BY_MEANING = process.env.MEANING_SEARCH !== "off";

/** An instance with no articles, reading with the given model if any. It is gone when `work` ends, but for `dataDir`. */
export async function withScratchInstance<Result>(
  model: Record<string, string> | undefined,
  work: (instance: Instance) => Promise<Result>,
  dataDir?: string,
): Promise<Result> {
  const instance = await startInstance({
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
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
