import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { writeEncoderGraph } from "./encoder-graph";
import { EMBEDDER, type LocalModel, MATCHER, pathOf, RERANKER, VOCABULARY } from "./model-files";
import { readTokeniser } from "./tokeniser";
import { tunedWeights } from "./tuned-weights";
import { openWeights } from "./weights";

export interface Encoders {
  /** Vectors of unit length. */
  embed(texts: string[]): Promise<Float32Array[]>;
  /** How well each text answers the query, as a logit. */
  rerank(query: string, texts: string[]): Promise<number[]>;
  /** The matcher's vectors, of unit length: those of two ways to ask one thing lie close together. */
  match(texts: string[]): Promise<Float32Array[]>;
}

/** The jobs that give a vector for each text. */
export type VectorJob = "embed" | "match";

type Encode = (texts: number[][]) => Promise<Float32Array[]>;

/** The part of onnxruntime-node in use. It is optional, so neither a build nor a type check may look for it. */
interface Runtime {
  Tensor: new (values: Float32Array, shape: number[]) => object;
  InferenceSession: {
    create(
      graph: Uint8Array,
      options: object,
    ): Promise<{ run(inputs: object): Promise<Record<string, { data: Float32Array }>> }>;
  };
}

const [START, END] = [0, 2];
const FIRST_POSITION = 2;
const MOST_TOKENS = { text: 256, pair: 192, query: 64, match: 128 };

export function loadRuntime(): Runtime {
  // It would report its use to Microsoft.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return createRequire(import.meta.url)("onnxruntime-node") as Runtime;
}

/**
 * Runs the models on the calling thread, a text at a time: no padding is computed, and no text sways another's result.
 * With no `tuning`, the matcher is left out.
 */
export async function loadEncoders(
  { folder, tuning }: { folder: string; tuning?: string },
  { threads = 1, writeGraph = writeEncoderGraph } = {},
): Promise<Encoders> {
  const runtime = loadRuntime();
  const tokenise = readTokeniser(await readFile(pathOf(folder, VOCABULARY)));
  const idsOf = (text: string, most: number): number[] => tokenise(text.slice(0, most * 16)).slice(0, most);
  // The largest goes first, since loading takes thrice the memory that is kept.
  const matcher = tuning ? await load(MATCHER, tuning) : () => Promise.reject(new Error("failed"));
  const embedder = await load(EMBEDDER);
  const reranker = await load(RERANKER);

  return {
    embed: (texts) => embedder(texts.map((text) => idsOf(text, MOST_TOKENS.text - 2))),
    async rerank(query, texts) {
      const lead = [...idsOf(query, MOST_TOKENS.query), END, END];
      const pairs = texts.map((text) => [...lead, ...idsOf(text, MOST_TOKENS.pair - 2 - lead.length)]);
      return (await reranker(pairs)).map(([score]) => score!);
    },
    match: (texts) => matcher(texts.map((text) => idsOf(text, MOST_TOKENS.match - 2))),
  };

  async function load(model: LocalModel, changes?: string): Promise<Encode> {
    const published = openWeights(pathOf(folder, model));
    const weights = changes ? tunedWeights(published, openWeights(changes)) : published;
    const width = weights.shapeOf("embeddings.word_embeddings.weight")[1]!;
    const session = await runtime.InferenceSession.create(writeGraph(weights, model), {
      intraOpNumThreads: threads,
      enableMemPattern: false,
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
    return async (texts) => {
      const results = [];
      for (const text of texts) {
        const ids = [START, ...text, END];
        const rows = weights.read("embeddings.position_embeddings.weight", FIRST_POSITION, FIRST_POSITION + ids.length);
        ids.forEach((id, position) => {
          const word = weights.read("embeddings.word_embeddings.weight", id, id + 1);
          for (let at = 0; at < width; at++) rows[position * width + at]! += word[at]!;
        });
        const outputs = await session.run({ rows: new runtime.Tensor(rows, [1, ids.length, width]) });
        results.push(Object.values(outputs)[0]!.data);
      }
      return results;
    };
  }
}
