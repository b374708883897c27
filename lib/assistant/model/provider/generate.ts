import "server-only";
import type { CallOptions, Model } from "./language-model";

export type RawReply = {
  text: string;
  calls: { name: string; input: string }[];
  /** Never shown or stored: only counted, when the provider reports no usage. */
  reasoning: string;
  isCutOff: boolean;
  inputTokens?: number;
  outputTokens?: number;
};

/** The whole reply at once, even from a provider that only streams: nothing can be shown before it is checked. */
export async function generate(model: Model, options: CallOptions, streams: boolean): Promise<RawReply> {
  const reply: RawReply = { text: "", calls: [], reasoning: "", isCutOff: streams };
  for await (const part of partsOf(model, options, streams)) {
    if (part.type === "error") throw part.error;
    if (part.type === "text-delta") reply.text += part.delta;
    if (part.type === "reasoning-delta") reply.reasoning += part.delta;
    if (part.type === "tool-call") reply.calls.push({ name: part.toolName, input: part.input });
    if (part.type === "finish") {
      reply.isCutOff = part.finishReason.unified === "length" || (streams && !part.finishReason.raw);
      reply.inputTokens = part.usage.inputTokens.total;
      reply.outputTokens = part.usage.outputTokens.total;
    }
  }
  return reply;
}

type Part = Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Item> ? Item : never;

async function* partsOf(model: Model, options: CallOptions, streams: boolean): AsyncGenerator<Part> {
  // Node can iterate a stream, though the DOM types do not say so.
  if (streams) return yield* (await model.doStream(options)).stream as unknown as AsyncIterable<Part>;
  const { content, finishReason, usage } = await model.doGenerate(options);
  for (const part of content) {
    if (part.type === "tool-call") yield part;
    if (part.type === "text" || part.type === "reasoning")
      yield { type: `${part.type}-delta`, id: "", delta: part.text };
  }
  yield { type: "finish", finishReason, usage };
}
