import type { Findings } from "@/lib/search/library";
import type { Match } from "@/lib/teaching/matching/match-lessons";
import { saysTheSame } from "@/lib/teaching/matching/weigh-lessons";
import { answerFrom } from "../built-in/answer-from";
import { isConfident, SHARED_ROOM, traced } from "../built-in/find-answer";
import { toSought } from "../find";
import type { Answer, Question, TurnControl } from "../reader";
import { withTheRest } from "./with-the-rest";

const LIKELY = 0.5;
const FITS_BETTER = 0.1;

/**
 * A lesson that only probably fits must not take away an answer that the site gives: "where do I park?" is near "where
 * are you?". The visitor then reads both, the likelier first.
 */
export async function withRival(
  approved: Answer,
  { lesson, wording, score, isSure }: Match,
  { question, findings }: { question: Question; findings: Findings },
  turn: TurnControl,
): Promise<Answer> {
  const rival = findings.found[0]?.passage;
  if (isSure || !rival || !isConfident(findings) || saysTheSame(lesson, rival)) return approved;
  if (score >= LIKELY && (await isReplaced(findings, { ...question, message: wording, history: [] }))) return approved;

  const others = findings.found.filter(({ passage }) => !saysTheSame(lesson, passage));
  const found = traced(answerFrom(others, question.locale, SHARED_ROOM), turn);
  return (findings.confidence > score ? withTheRest(found, approved) : withTheRest(approved, found)) as Answer;
}

/** The sentence that the taught wording itself finds is what the admin chose to replace, unless it fits this message better. */
async function isReplaced({ found, confidence }: Findings, taught: Question): Promise<boolean> {
  const before = await taught.library.find(toSought(taught));
  const [then, now] = [before.found[0], found[0]!];
  return then?.passage === now.passage && then.at === now.at && confidence < before.confidence + FITS_BETTER;
}
