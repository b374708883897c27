import "server-only";
import type { Findings } from "@/lib/search/library";
import { type Lessons, lessonsInForce } from "@/lib/teaching/lessons-in-force";
import { type Match, type Matches, matchLessons, matchWording } from "@/lib/teaching/matching/match-lessons";
import type { Outcome } from "@/lib/turns/record-reply";
import { splitQuestions } from "../built-in/split-questions";
import { find, toSought } from "../find";
import type { Answer, Decision, Question } from "../reader";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import { approvedAnswer } from "./approved-answer";
import { contest, type Contested, withRival } from "./rival";
import { withAnyRequest, withTheRest } from "./with-the-rest";

type Read = (question: Question, findings: Findings) => Promise<Decision>;

/** A message in the very words that were taught needs no search, and no guess may come before it. */
export async function followWording(turn: Turn): Promise<Outcome | null> {
  const { chosen } = matchWording(await lessonsInForce(turn.question.library), turn.question.message);
  return chosen ? wordDecision(await decisionFor(chosen, turn.question, turn), turn) : null;
}

/** Finds, and decides as taught. Whatever no approved answer or topic covers is left to `read`, less any blocked pages. */
export async function followLessons(turn: Turn, read: Read): Promise<Decision> {
  const { question } = turn;
  const [lessons, findings] = await Promise.all([lessonsInForce(question.library), find(question, turn)]);
  if (lessons.all.length === 0) return read(question, findings);

  const whole = contest(await matchLessons(lessons, question.message, findings), findings);
  const parts = splitQuestions(question.message);
  // An answer to one question of several must not stand for them all.
  const coversAll = whole.chosen && splitQuestions(whole.chosen.wording).length >= parts.length;
  if (coversAll) return decisionFor(whole.chosen!, question, turn, whole.rival);
  const each = parts.length > 1 ? await matchEach(lessons, parts, question) : [];

  const decisions: Decision[] = [];
  for (const [at, { chosen, rival }] of each.entries())
    if (chosen) decisions.push(await decisionFor(chosen, { ...question, message: parts[at]! }, turn, rival));
  if (decisions.length === 0 && whole.chosen?.lesson.kind === "topic") return decisionFor(whole.chosen, question, turn);

  const open = parts.filter((_, at) => !each[at]?.chosen);
  if (open.length > 0) {
    const left = withoutBlocked(
      decisions.length > 0 ? { ...question, message: open.join(" ") } : question,
      [whole, ...each],
      turn,
    );
    decisions.push(await read(left, left === question ? findings : await find(left, turn)));
  }
  return joined(decisions);
}

/** Each question is read as if it followed the one before, so that its "it" is understood. */
async function matchEach(lessons: Lessons, parts: string[], question: Question): Promise<Contested[]> {
  const each: Contested[] = [];
  for (const [at, message] of parts.entries()) {
    const history = [...question.history, ...parts.slice(0, at).map((text) => ({ role: "visitor" as const, text }))];
    const findings = await question.library.find(toSought({ ...question, message, history }));
    each.push(contest(await matchLessons(lessons, message, findings), findings));
  }
  // Two questions seldom ask one thing, so an unsure lesson takes only the one that it fits best.
  const fitsAnotherBetter = ({ lesson, score, isSure }: Match): boolean =>
    !isSure && each.some(({ chosen }) => chosen?.lesson === lesson && chosen.score > score);
  return each.map((one) => (one.chosen && fitsAnotherBetter(one.chosen) ? { ...one, chosen: undefined } : one));
}

async function decisionFor(match: Match, question: Question, turn: Turn, rival?: Findings): Promise<Decision> {
  traceMatch(match, turn);
  if (match.lesson.kind === "topic") return { kind: "handoff", reason: "topic" };
  const approved = approvedAnswer(match.lesson, question.locale);
  if (match.by === "wording") return approved;
  const answer = rival ? await withRival(approved, { chosen: match, rival }, question, turn) : approved;
  return withAnyRequest(answer, question.message, match);
}

function withoutBlocked(question: Question, matches: Matches[], turn: Turn): Question {
  const noted = new Map(
    matches.flatMap(({ blocks, flagged }) => [...blocks, ...flagged]).map((one) => [one.lesson.id, one]),
  );
  for (const match of noted.values()) traceMatch(match, turn);
  const slugs = matches.flatMap(({ blocks }) => blocks.map(({ lesson }) => lesson.slug!));
  return slugs.length > 0 ? { ...question, library: question.library.without(slugs) } : question;
}

/** The answers first. With none, a handoff outweighs a stop. */
function joined(decisions: Decision[]): Decision {
  const answers = decisions.filter((one): one is Answer => one.kind === "answer");
  const others = decisions.filter(({ kind }) => kind !== "answer");
  const rest = others.find(({ kind }) => kind === "booking") ?? others[0];
  return [...answers, ...(rest ? [rest] : [])].reduce((soFar, next) => withTheRest(soFar as Answer, next));
}

function traceMatch({ lesson: { kind, id, flag }, by, score }: Match, turn: Turn): void {
  turn.trace({ type: "taught", kind, id, by, score: Math.round(score * 100) / 100, ...(flag && { flag }) });
}
