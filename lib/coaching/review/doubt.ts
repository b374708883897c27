import type { Citation } from "@/lib/contracts/chat";
import type { TraceStep } from "@/lib/contracts/trace";
import { dot } from "@/lib/search/meaning/dot";
import { localModels } from "@/lib/search/meaning/local-models";
import { plainText } from "@/lib/search/plain-text";
import { splitSentences } from "@/lib/search/split-sentences";
import { lessonsUsed } from "../lesson-used";

/** Each is set so that a quarter of the right answers on the invented sites fall under it: see docs/review.md. */
const LEAST = { together: 4.4, meaning: 0.73, words: 0.8 };
/** What a logit of the reranker and a cosine of the matcher are worth in the reader's log-odds. */
const WORTH = { reranked: 1 / 3, matched: 9 };
const MOST_SENTENCES = 10;
const SHORTEST_SENTENCE = 6;

/** Most near neighbours that a lesson takes by mistake score under this. */
const PLAIN_LESSON = 0.7;

export function isLessonDoubtful(steps: TraceStep[]): boolean {
  return lessonsUsed(steps).some(({ score }) => score < PLAIN_LESSON);
}

/** Whether an answer is among the likeliest to be wrong. */
export async function isDoubtful(citations: Citation[], steps: TraceStep[]): Promise<boolean> {
  const search = steps.find((step) => step.type === "search");
  if (!search) return false;
  const confidences = steps.flatMap((step) => (step.type === "match" && step.score >= step.needed ? step.score : []));
  if (confidences.length === 0) return isModelDoubtful(citations, steps);
  const confidence = Math.min(...confidences);
  if (search.by !== "meaning") return confidence < LEAST.words;
  const needed = LEAST.together - Math.log(confidence / (1 - confidence));
  return isUnmet(search.query, citations, needed).catch(() => confidence < LEAST.meaning);
}

/**
 * The reader scored a passage under its title and headings, which say that it is on the subject. Whether it settles the
 * question shows better when what was quoted is read bare: whole by the matcher, and by sentences by the reranker.
 */
async function isUnmet(question: string, citations: Citation[], needed: number): Promise<boolean> {
  const models = localModels();
  if ("unavailable" in models) throw new Error(models.unavailable);
  const quoted = plainText(citations.map(({ quote }) => quote).join("\n"));
  const [asked, said] = await models.match([question, quoted]);
  const lacking = needed - WORTH.matched * dot(asked!, said!);
  // One at a time, so that a visitor's turn never waits for more than a sentence.
  for (const sentence of sentencesOf(citations))
    if (WORTH.reranked * (await models.rerank(question, [sentence]))[0]! >= lacking) return false;
  return true;
}

function sentencesOf(citations: Citation[]): string[] {
  const sentences = citations
    .flatMap(({ quote }) => quote.split("\n"))
    .flatMap((line) =>
      [...splitSentences(line, { start: 0, end: line.length })].map(({ start, end }) => line.slice(start, end)),
    )
    .map(plainText);
  const whole = sentences.filter(({ length }) => length >= SHORTEST_SENTENCE);
  return (whole.length > 0 ? whole : sentences).slice(0, MOST_SENTENCES);
}

/** A model gives no confidence. It said something that had to be struck out, or cited what no search had found. */
function isModelDoubtful(citations: Citation[], steps: TraceStep[]): boolean {
  const checked = steps.flatMap((step) => (step.type === "check" ? step.sentences : []));
  if (checked.length === 0) return false;
  const found = steps.flatMap((step) => (step.type === "search" ? step.found : []));
  const wasFound = citations.some(({ slug }) => slug === null || found.some((one) => one.slug === slug));
  return !wasFound || checked.some(({ verdict }) => verdict === "dropped");
}
