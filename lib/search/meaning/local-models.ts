import { environment } from "@/lib/config/environment";
import { packagePath } from "@/lib/config/package-path";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { Encoders, VectorJob } from "./encoders";
import { MATCHER_TUNING } from "./model-files";
import { ModelsProcess, type ModelsState } from "./models-process";
import { countingTime, isPastTimeShare } from "./time-share";

type Unavailable = "off" | "loading" | "failed" | "busy";

const PATIENCE_MS = { question: 0, rerank: 1_000, backlog: 3_000 };
const REMEMBERED = 200;

const current = sharedInstance<{ process?: ModelsProcess; encoders?: Encoders }>("local-models", () => ({}));

/** Any call may still reject: words then serve, and `whyUnavailable` gives the reason. */
export function localModels(): Encoders | { unavailable: Unavailable } {
  const state = modelsState();
  if (!state?.isReady) return { unavailable: !state ? "off" : state.fault ? "failed" : "loading" };
  return current.process?.isBusy || isPastTimeShare() ? { unavailable: "busy" } : current.encoders!;
}

export function whyUnavailable(error: unknown): Unavailable {
  return (error as Error).message === "busy" ? "busy" : "failed";
}

/** Undefined when they are off. */
export function modelsState(): ModelsState | undefined {
  return current.process?.state ?? (current.encoders && { isReady: true });
}

export function embedInBackground(texts: string[], job: VectorJob = "embed"): Promise<Float32Array[]> {
  return current.process?.run({ job, texts }, PATIENCE_MS.backlog) ?? current.encoders![job](texts);
}

/** For scripts and tests, which run the models in their own process. */
export function setLocalModels(encoders: Encoders | undefined): void {
  Object.assign(current, { encoders, process: undefined });
}

/** Returns what stops them. */
export function startLocalModels(
  onState: (state: ModelsState) => void,
  entry = packagePath("dist", "local-models.mjs"),
): () => void {
  const { MODELS_DIR, HF_ENDPOINT } = environment();
  const models = new ModelsProcess([entry, MODELS_DIR, HF_ENDPOINT, packagePath(MATCHER_TUNING)], onState);
  // Finding and telling intents apart both embed the message.
  const recent = new Map<string, Float32Array[]>();
  current.process = models;
  current.encoders = {
    async embed(texts) {
      const key = JSON.stringify(texts);
      const vectors =
        recent.get(key) ??
        (await countingTime(models.run<Float32Array>({ job: "embed", texts }, PATIENCE_MS.question)));
      if (texts.length === 1) recent.set(key, vectors);
      if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value!);
      return vectors;
    },
    rerank: (query, texts) =>
      models.isBusy
        ? Promise.reject(new Error("busy"))
        : countingTime(models.run({ job: "rerank", query, texts }, PATIENCE_MS.rerank)),
    match: (texts) => countingTime(models.run({ job: "match", texts }, PATIENCE_MS.question)),
  };
  models.start();
  return () => models.stop();
}
