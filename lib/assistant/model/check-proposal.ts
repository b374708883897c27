import "server-only";
import type { Answer, Decision, Question, TurnControl } from "../reader";
import { visitorsLanguage } from "../turn/reply-language";
import { checkAnswer, type Proposed } from "./check/check-answer";
import { confirmTranslations } from "./check/confirm-translations";
import type { Citable } from "./citable";
import { composeAnswer } from "./compose-answer";
import type { ModelSession } from "./model-session";

/** An answer in a model's words. It is no `Decision`, so only the check can get it to a visitor. */
export type Unchecked = {
  kind: "unchecked";
  sentences: Proposed[];
  /** What the model was shown, in the order of its numbers. */
  read: readonly Citable[];
  query: string;
  rest?: Answer["rest"] | { kind: "booking" };
  /** For the second call that a translation needs. */
  session: ModelSession;
};

/** Keeps each sentence that its citations bear out, and quotes them in place of the others. Null if nothing stands. */
export async function checkProposal(
  { sentences: proposed, read, query, rest, session }: Unchecked,
  question: Question,
  turn: TurnControl,
): Promise<Decision | null> {
  turn.progress({ step: "checking" });
  const { siteName, quotesOnly } = question.settings;
  const against = { read, query, language: visitorsLanguage(question), siteName, quotesOnly };
  const checked = await confirmTranslations(await checkAnswer(proposed, against), session);
  const sentences = checked.map(({ text, verdict, reason, sources }) => {
    const quote = sources.map((source) => source.text).join(" ");
    return { text: text.toWellFormed(), verdict, reason, quote };
  });
  turn.trace({ type: "check", sentences });
  const composed = composeAnswer(checked);
  if (!composed) {
    turn.trace({ type: "fallback", cause: "unusable" });
    return null;
  }
  const answered = { kind: "answer", ...composed } as const;
  return rest?.kind === "booking" ? { kind: "booking", words: {}, answered } : { ...answered, rest };
}
