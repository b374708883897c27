import type { Findings } from "@/lib/search/library";
import type { Match, Matches } from "@/lib/teaching/matching/match-lessons";
import { saysTheSame } from "@/lib/teaching/matching/weigh-lessons";
import { answerFrom } from "../built-in/answer-from";
import { isConfident, SHARED_ROOM, traced } from "../built-in/find-answer";
import { toSought } from "../find";
import type { Answer, Question, TurnControl } from "../reader";
import { withTheRest } from "./with-the-rest";

/** `rival` is the search's own answer, where it is confident of another passage than an unsure lesson gives. */
export type Contested = Matches & { rival?: Findings };

const LIKELY = 0.5;
const FITS_BETTER = 0.1;

/** An unsure lesson must not take away an answer that the site gives: "where do I park?" is near "where can I sit?". */
export function contest(matches: Matches, findings: Findings): Contested {
  const { chosen, blocks } = matches;
  const first = findings.found[0]?.passage;
  if (chosen?.lesson.kind !== "answer" || chosen.isSure || !first || !isConfident(findings)) return matches;
  if (saysTheSame(chosen.lesson, first) || blocks.some(({ lesson }) => lesson.slug === first.article.card.slug))
    return matches;
  return chosen.score < LIKELY ? { ...matches, chosen: undefined } : { ...matches, rival: findings };
}

/** The visitor reads both, the likelier first. */
export async function withRival(
  approved: Answer,
  { chosen: { lesson, wording, score }, rival }: { chosen: Match; rival: Findings },
  question: Question,
  turn: TurnControl,
): Promise<Answer> {
  if (await isReplaced(rival, { ...question, message: wording, history: [] })) return approved;
  const others = rival.found.filter(({ passage }) => !saysTheSame(lesson, passage));
  const found = traced(answerFrom(others, question.locale, SHARED_ROOM), turn);
  return (rival.confidence > score ? withTheRest(found, approved) : withTheRest(approved, found)) as Answer;
}

/** The admin chose to replace the sentence that the taught wording itself finds, unless it fits this message better. */
async function isReplaced({ found, confidence }: Findings, taught: Question): Promise<boolean> {
  const before = await taught.library.find(toSought(taught));
  const [then, now] = [before.found[0], found[0]!];
  return then?.passage === now.passage && then.at === now.at && confidence < before.confidence + FITS_BETTER;
}
