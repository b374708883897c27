import type { Findings } from "@/lib/search/library";
import { find } from "../find";
import { type Clause, clausesOf, detectIntent } from "../intents/detect-intent";
import { guessBeforeStopping } from "../intents/guess-intent";
import { isPublished, publishes } from "../intents/is-published";
import type { Intent } from "../intents/match-examples";
import { isQuestion } from "../intents/split-clauses";
import type { Answer, Decision, Question, TurnControl } from "../reader";
import { answerByTitle } from "../quoting/article-parts";
import { findAnswer, SHARED_ROOM } from "./find-answer";

/** A published price or policy is an answer. The visitor's own case, or one the site is silent on, is for a person. */
export async function readBuiltIn(question: Question, findings: Findings, turn: TurnControl): Promise<Decision> {
  const { message, library, locale } = question;
  const clauses = clausesOf(message);
  const intent = detectIntent(message, clauses);
  if (!intent) return answerOrPassOn(question, findings, turn);
  if (answerByTitle(library, message, locale)) return findAnswer(question, findings, turn);

  turn.trace({ type: "intent", intent: intent.name, score: Math.round(intent.score * 100) / 100 });
  if (!intent.own) {
    const found = await findAnswer(question, findings, turn);
    if (isSiteWord(found, intent, question)) return found;
  }
  const answered = clauses.some((clause) => clause.intent)
    ? await answerCovered(clauses, intent, question, turn)
    : undefined;
  if (intent.name === "call-back") return { kind: "booking", words: {}, answered };
  const handoff = { kind: "handoff", reason: intent.name } as const;
  return answered ? { ...answered, more: undefined, rest: handoff } : handoff;
}

async function answerOrPassOn(question: Question, findings: Findings, turn: TurnControl): Promise<Decision> {
  const found = await findAnswer(question, findings, turn);
  // A remark after a reply is mostly about that reply.
  const isOpening = question.history.every((entry) => entry.role !== "assistant" || entry.kind === "smalltalk");
  const guessed = found.kind === "stop" && isOpening ? guessBeforeStopping(question.message) : null;
  if (!guessed || guessed.name === "call-back") return found;
  turn.trace({ type: "intent", intent: guessed.name, score: guessed.score });
  return { kind: "handoff", reason: guessed.name };
}

function isSiteWord(found: Decision, intent: Intent, { library }: Question): boolean {
  if (found.kind === "answer") return isPublished(intent, found.citations);
  const published = (slug: string): boolean => publishes(intent, library.read(slug));
  return found.kind === "clarify" && intent.name === "price" && found.candidates.some(({ slug }) => published(slug));
}

/** The questions of a mixed message that are not for a person, if the site answers them. */
async function answerCovered(
  clauses: Clause[],
  forPerson: Intent,
  question: Question,
  turn: TurnControl,
): Promise<Answer | undefined> {
  const covered = clauses.filter(
    ({ text, intent }) =>
      isQuestion(text) && (!intent || (!intent.own && (forPerson.own || intent.name !== forPerson.name))),
  );
  if (covered.length === 0) return undefined;
  const message = covered.map(({ text }) => text).join(" ");
  const part = { ...question, message, history: [] };
  const found = await findAnswer(part, await find(part, turn), turn, SHARED_ROOM);
  return found.kind === "answer" && covered.every(({ intent }) => !intent || isSiteWord(found, intent, question))
    ? found
    : undefined;
}
