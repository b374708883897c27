import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Encoders, VectorJob } from "@/lib/search/meaning/encoders";
import { MATCHER_TUNING } from "@/lib/search/meaning/model-files";

/** Keeps the models' results in a file, so that a second fit takes minutes and not an hour. */
export function rememberedEncoders(encoders: Encoders, file: string): Encoders {
  const lines = existsSync(file) ? readFileSync(file, "latin1").split("\n") : [];
  const known = new Map(lines.map((line) => line.split(" ") as [string, string]));

  async function recall(input: string[], compute: () => Promise<ArrayLike<number>>): Promise<Float32Array> {
    const key = createHash("sha1").update(JSON.stringify(input)).digest("base64");
    if (!known.has(key)) {
      known.set(key, Buffer.from(Float32Array.from(await compute()).buffer).toString("base64"));
      appendFileSync(file, `${key} ${known.get(key)}\n`);
    }
    return new Float32Array(Uint8Array.from(Buffer.from(known.get(key)!, "base64")).buffer);
  }

  async function vectorsOf(texts: string[], job: VectorJob, ...marks: string[]): Promise<Float32Array[]> {
    const vectors = [];
    for (const text of texts)
      vectors.push(await recall([text, ...marks], async () => (await encoders[job]([text]))[0]!));
    return vectors;
  }

  // Another tuning gives other vectors.
  const tuning = createHash("sha1").update(readFileSync(MATCHER_TUNING)).digest("hex");
  return {
    embed: (texts) => vectorsOf(texts, "embed"),
    match: (texts) => vectorsOf(texts, "match", tuning),
    async rerank(query, texts) {
      const scores = [];
      for (const text of texts) scores.push(...(await recall([query, text], () => encoders.rerank(query, [text]))));
      return scores;
    },
  };
}
