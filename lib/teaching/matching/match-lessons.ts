import type { LessonKind } from "@/lib/contracts/teaching";
import { titleKey } from "@/lib/search/fold-text";
import type { Findings } from "@/lib/search/library";
import type { Encoders } from "@/lib/search/meaning/encoders";
import { localModels } from "@/lib/search/meaning/local-models";
import { likelihood, type Weights } from "@/lib/search/evidence";
import type { Lessons } from "../lessons-in-force";
import type { Taught } from "../taught";
import { embedLessons } from "./lesson-vectors";
import { rerankLessons } from "./rerank-lessons";
import { type Weighed, weighLessons } from "./weigh-lessons";
import fitted from "./weights.json";

/** `wording` is the lesson's nearest, and `nearness` how near, to choose between an answer and a topic. */
export type Match = {
  lesson: Taught;
  wording: string;
  by: "wording" | "meaning" | "words";
  score: number;
  nearness: number;
};

/** `chosen` is the answer or topic that decides the message. `flagged` would have, but its passage is gone. */
export type Matches = { chosen?: Match; blocks: Match[]; flagged: Match[] };

/** docs/teaching.md says how to refit them. */
const WEIGHTS: Record<"words" | "meaning", Record<LessonKind, Weights>> &
  Record<"reranked", Record<"answer" | "topic", Weights>> = fitted;

/**
 * A wrong answer costs more than a needless handoff or a page left out. `wording` is for an answer that says little
 * by itself, such as "Yes": it is then judged as a block is, by its wordings alone.
 */
const NEEDED = {
  meaning: { answer: 0.5, wording: 0.7, topic: 0.4, block: 0.35 },
  words: { answer: 0.6, wording: 0.65, topic: 0.35, block: 0.35 },
};

/** The lessons that have this very wording, whatever its case and punctuation. */
export function matchWording({ byWording }: Lessons, message: string): Matches {
  const lessons = byWording.size > 0 ? (byWording.get(titleKey(message)) ?? []) : [];
  return sorted(lessons.map((lesson) => ({ lesson, wording: message, by: "wording", score: 1, nearness: Infinity })));
}

/** By meaning, or by words while the local models are off or busy. */
export async function matchLessons(lessons: Lessons, message: string, findings: Findings): Promise<Matches> {
  const exact = [message, findings.query].map((text) => matchWording(lessons, text));
  const decided = exact.find(({ chosen }) => chosen);
  if (decided) return decided;

  const models = findings.by === "meaning" ? localModels() : undefined;
  const near =
    (models && "embed" in models && (await byMeaning(lessons.all, findings, models).catch(() => undefined))) ||
    weighLessons(lessons.all, findings).flatMap((one) => judged(one));
  const best = (kind: LessonKind): Match[] =>
    near.filter(({ lesson }) => lesson.kind === kind).sort((one, other) => other.score - one.score);
  const deciding = [...best("answer").slice(0, 1), ...best("topic").slice(0, 1)];
  return sorted([
    ...exact.flatMap(({ blocks, flagged }) => [...blocks, ...flagged]),
    ...[...best("block"), ...deciding].sort((one, other) => other.nearness - one.nearness),
  ]);
}

async function byMeaning(lessons: Taught[], findings: Findings, models: Encoders): Promise<Match[]> {
  await embedLessons(lessons);
  const [asked] = await models.embed([findings.query]);
  const weighed = weighLessons(lessons, findings, asked);
  const matches = weighed.flatMap((one) => judged(one));
  for (const kind of ["answer", "topic"] as const) {
    const ofKind = weighed.filter((one) => one.lesson.kind === kind && one.by === "meaning" && !isRuledOut(one));
    const read = await rerankLessons(ofKind, findings.query, WEIGHTS.meaning[kind], models);
    matches.push(...read.flatMap((one) => judged(one, WEIGHTS.reranked[kind])));
  }
  return matches;
}

/** By meaning, only a block is judged without the reranker, and an answer by its wordings. */
function judged(weighed: Weighed, reranked?: Weights): Match[] {
  const { lesson, wording, by, evidence } = weighed;
  const { kind } = lesson;
  const own = reranked ?? (by === "words" || kind === "block" ? WEIGHTS[by][kind] : undefined);
  const chances = [
    own && { score: likelihood(evidence, own), needed: NEEDED[by][kind] },
    kind !== "block" && !reranked && { score: likelihood(evidence, WEIGHTS[by].block), needed: NEEDED[by].wording },
  ].flatMap((chance) => (chance && chance.score >= chance.needed ? chance.score : []));
  if (chances.length === 0 || isRuledOut(weighed)) return [];
  return [
    { lesson, wording: wording.text, by, score: Math.max(...chances), nearness: evidence.near ?? evidence.inMessage! },
  ];
}

/** A topic is wider than its examples: "a leak in Leeds" is on the topic of "a leak in York". */
function isRuledOut({ lesson, namesAnother }: Weighed): boolean {
  return namesAnother && lesson.kind !== "topic";
}

/** The first that decides, unless a block that comes before it names the page that it is tied to. */
function sorted(matches: Match[]): Matches {
  const isBlock = ({ lesson }: Match): boolean => lesson.kind === "block" && !lesson.flag;
  const chosen = matches.find(
    ({ lesson }, at) =>
      lesson.kind !== "block" &&
      !lesson.flag &&
      !matches.slice(0, at).some((earlier) => isBlock(earlier) && earlier.lesson.slug === lesson.slug),
  );
  return {
    chosen,
    blocks: matches.filter(isBlock),
    flagged: matches.filter(({ lesson }) => lesson.flag && lesson.kind === "answer"),
  };
}
