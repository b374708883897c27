import type { Encoders } from "@/lib/search/meaning/encoders";
import { inOrderOf, type Weights } from "@/lib/search/evidence";
import type { Weighed } from "./weigh-lessons";

/** The reranker is slow, so it reads only the likeliest, and nothing that it could not lift from such log-odds. */
const READ = { most: 2, least: -2 };

/** Has the reranker read the message beside the likeliest lessons of one kind, by `rough`. Gives those that it read. */
export async function rerankLessons<One extends Weighed>(
  weighed: One[],
  query: string,
  rough: Weights,
  models: Encoders,
): Promise<One[]> {
  const read = inOrderOf(weighed, rough)
    .slice(0, READ.most)
    .filter(({ rank }) => rank > READ.least);
  const logits = read.length > 0 ? await models.rerank(query, read.map(textOf)) : [];
  return read.map((one, at) => ({ ...one, evidence: { ...one.evidence, reranked: (logits[at]! + 3) / 3 } }));
}

function textOf({ lesson, wording }: Weighed): string {
  if (lesson.kind === "answer") return `${wording.text} ${lesson.said}`;
  return [...new Set([wording, ...lesson.wordings])].map(({ text }) => text).join(". ");
}
