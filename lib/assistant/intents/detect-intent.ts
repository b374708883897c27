import { guessIntent } from "./guess-intent";
import { type Intent, matchExamples } from "./match-examples";
import { isQuestion, splitClauses } from "./split-clauses";

export type { Intent };

export type Clause = { text: string; intent: Intent | null };

/** What a message asks of a person, if anything. A wish to be called comes first, then the visitor's own case. */
export function detectIntent(message: string, clauses = clausesOf(message)): Intent | null {
  // "I ordered last week. Not here yet." means more than its clauses do.
  const whole = clauses.length > 1 ? matchExamples(message) : null;
  const found = [...clauses.map(({ intent }) => intent), whole].filter((intent) => intent !== null);
  return (
    found.find(({ name }) => name === "call-back") ??
    found.find(({ own }) => own) ??
    found.at(-1) ??
    guessIntent(message)
  );
}

export function clausesOf(message: string): Clause[] {
  const texts = splitClauses(message);
  return texts.map((text) => {
    const intent = matchExamples(text);
    // A remark in passing ("what a price!") asks for nothing.
    return { text, intent: texts.length === 1 || intent?.own || isQuestion(text) ? intent : null };
  });
}
