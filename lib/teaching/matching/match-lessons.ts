import type { LessonKind } from "@/lib/contracts/teaching";
import { titleKey } from "@/lib/search/fold-text";
import type { Findings } from "@/lib/search/library";
import { localModels } from "@/lib/search/meaning/local-models";
import { likelihood, type Weights } from "@/lib/search/evidence";
import type { Lessons } from "../lessons-in-force";
import type { Taught } from "../taught";
import { type Meaning, meaningOf } from "./compare-meaning";
import { isOneWordApart } from "./compare-words";
import { embedLessons, isEmbedded } from "./lesson-vectors";
import { type Weighed, weighLessons } from "./weigh-lessons";
import fitted from "./weights.json";

/** `wording` is the lesson's nearest, and `nearness` how near, to choose between an answer and a topic. */
export type Match = {
  lesson: Taught;
  wording: string;
  by: "wording" | "meaning" | "words";
  score: number;
  /** Sure enough to set aside whatever else the message might have got. */
  isSure: boolean;
  nearness: number;
};

/** `chosen` is the answer or topic that decides the message. `flagged` would have, but its passage is gone. */
export type Matches = { chosen?: Match; blocks: Match[]; flagged: Match[] };

/** docs/teaching.md says how to refit them. */
const WEIGHTS: Record<"words" | "meaning", Record<LessonKind, Weights>> = fitted;

/**
 * docs/teaching.md gives what these trade. `wording` is for an answer that says little by itself, such as "Yes": it is
 * then judged as a block is, by its wordings alone.
 */
const NEEDED = {
  meaning: { answer: 0.38, wording: 0.7, topic: 0.45, block: 0.35 },
  words: { answer: 0.6, wording: 0.65, topic: 0.35, block: 0.35 },
};

/**
 * For an answer that would do more harm if wrong: one word away, a bare "Yes" seems meant, and in another script the
 * visitor may not be able to tell.
 */
const NEEDED_WHEN_WARY = 0.6;
const SURE = 0.9;
/** A message waits for an edit to be embedded, and not for all that is taught, as after a restart. */
const WAITED_FOR = { lessons: 10, ms: 2_000 };

/** The lessons that have this very wording, whatever its case and punctuation. */
export function matchWording({ byWording }: Lessons, message: string): Matches {
  const lessons = byWording.size > 0 ? (byWording.get(titleKey(message)) ?? []) : [];
  return sorted(
    lessons.map((lesson) => ({ lesson, wording: message, by: "wording", score: 1, isSure: true, nearness: Infinity })),
  );
}

/** By meaning, or by words while the local models are off or busy. */
export async function matchLessons(lessons: Lessons, message: string, findings: Findings): Promise<Matches> {
  const exact = [message, findings.query].map((text) => matchWording(lessons, text));
  const decided = exact.find(({ chosen }) => chosen);
  if (decided) return decided;

  const near = weighLessons(lessons.all, findings, await meaningFor(lessons.all, findings)).flatMap(judged);
  const best = (kind: LessonKind): Match[] =>
    near.filter(({ lesson }) => lesson.kind === kind).sort((one, other) => other.score - one.score);
  const deciding = [...best("answer").slice(0, 1), ...best("topic").slice(0, 1)];
  return sorted([
    ...exact.flatMap(({ blocks, flagged }) => [...blocks, ...flagged]),
    ...[...best("block"), ...deciding].sort((one, other) => other.nearness - one.nearness),
  ]);
}

async function meaningFor(lessons: Taught[], { by, query }: Findings): Promise<Meaning | undefined> {
  const models = localModels();
  if (by !== "meaning" || "unavailable" in models) return undefined;
  const lacking = lessons.filter((lesson) => !isEmbedded(lesson));
  await embedLessons(lacking, lacking.length <= WAITED_FOR.lessons ? WAITED_FOR.ms : 0);
  return lessons.some(isEmbedded) ? meaningOf(query, models).catch(() => undefined) : undefined;
}

function judged(weighed: Weighed): Match[] {
  const { lesson, wording, by, evidence } = weighed;
  const { kind } = lesson;
  const chances = [{ score: likelihood(evidence, WEIGHTS[by][kind]), needed: NEEDED[by][kind] }];
  if (kind !== "block") chances.push({ score: likelihood(evidence, WEIGHTS[by].block), needed: NEEDED[by].wording });
  const least = kind === "answer" && (isOneWordApart(evidence) || evidence.otherScript) ? NEEDED_WHEN_WARY : 0;
  const scores = chances.flatMap(({ score, needed }) => (score >= Math.max(needed, least) ? score : []));
  if (scores.length === 0 || isRuledOut(weighed)) return [];
  const nearness = evidence.matched ?? evidence.inMessage!;
  const score = Math.max(...scores);
  return [{ lesson, wording: wording.text, by, score, isSure: score >= SURE, nearness }];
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
