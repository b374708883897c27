import { detectIntent, type Intent } from "../intents/detect-intent";
import { isPublished } from "../intents/is-published";
import { isQuestion, splitClauses } from "../intents/split-clauses";
import type { Answer, Decision, Question, TurnControl } from "../reader";
import { answerByTitle } from "./article-parts";
import { findAnswer } from "./find-answer";

type Clause = { text: string; intent: Intent | null };

/** A published price or policy is an answer. The visitor's own case, or one the site is silent on, is for a person. */
export function readBuiltIn(question: Question, turn: TurnControl): Decision {
  const { message, library, locale } = question;
  const texts = splitClauses(message);
  const clauses = texts.map((text) => ({ text, intent: detectIntent(text) }));
  // "I ordered last week. Not here yet." means more than its clauses do.
  const intent = strongest([
    ...clauses.map((clause) => clause.intent),
    texts.length > 1 ? detectIntent(message) : null,
  ]);
  if (!intent || answerByTitle(library.index, message, locale)) return findAnswer(question, turn);

  turn.trace({ type: "intent", intent: intent.name, score: Math.round(intent.score * 100) / 100 });
  if (!intent.own) {
    const found = findAnswer(question, turn);
    if (isSiteWord(found, intent)) return found;
  }
  const answered = clauses.some((clause) => clause.intent) ? answerCovered(clauses, intent, question, turn) : undefined;
  if (intent.name === "call-back") return { kind: "booking", words: {}, answered };
  const handoff = { kind: "handoff", reason: intent.name } as const;
  return answered ? { ...answered, more: undefined, rest: handoff } : handoff;
}

function strongest(intents: (Intent | null)[]): Intent | undefined {
  const found = intents.filter((intent) => intent !== null);
  return found.find(({ name }) => name === "call-back") ?? found.find(({ own }) => own) ?? found.at(-1);
}

function isSiteWord(found: Decision, { name }: Intent): boolean {
  return found.kind === "answer" ? isPublished(name, found.citations) : found.kind === "clarify" && name === "price";
}

/** The questions of a mixed message that are not for a person, if the site answers them. */
function answerCovered(
  clauses: Clause[],
  forPerson: Intent,
  question: Question,
  turn: TurnControl,
): Answer | undefined {
  const covered = clauses.filter(
    ({ text, intent }) =>
      isQuestion(text) && (!intent || (!intent.own && (forPerson.own || intent.name !== forPerson.name))),
  );
  if (covered.length === 0) return undefined;
  const found = findAnswer({ ...question, message: covered.map(({ text }) => text).join(" "), history: [] }, turn);
  return found.kind === "answer" && covered.every(({ intent }) => !intent || isSiteWord(found, intent))
    ? found
    : undefined;
}
