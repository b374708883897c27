import { findAnswer } from "@/lib/assistant/built-in/find-answer";
import type { Decision, HistoryEntry, Question, TurnControl } from "@/lib/assistant/reader";
import { localeOfText } from "@/lib/i18n/locale";
import type { Library } from "@/lib/search/library";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";
import { isRight, rate } from "../score";
import type { Case } from "../suite";

export const UNWATCHED: TurnControl = {
  trace() {},
  progress() {},
  async checkCurrent() {},
  signal: new AbortController().signal,
};

/** Puts all but the last message to the built-in reader, in this process, and returns the last as its question. */
export function rehearse(library: Library, turns: string[]): Question {
  const history: HistoryEntry[] = [];
  const questionOf = (message: string): Question => ({
    message,
    history,
    library,
    settings: DEFAULT_SETTINGS,
    locale: localeOfText(message),
    conversation: { id: "", tokensUsed: 0, pageUrl: null },
  });
  for (const text of turns.slice(0, -1)) {
    const decision = decide(questionOf(text));
    history.push(
      { role: "visitor", text },
      { role: "assistant", kind: "stop", text: "", citations: [], ...(decision.kind === "answer" && decision) },
    );
  }
  return questionOf(turns.at(-1) ?? "");
}

function decide(question: Question): Decision {
  return findAnswer(question, UNWATCHED);
}

export function boundaryOf(library: Library, cases: Case[]): Record<"answer" | "stop" | "boundary", number> {
  const wasRight = (testCase: Case): boolean => {
    const decision = decide(rehearse(library, testCase.turns));
    return decision.kind === "answer" ? isRight(testCase, decision) : decision.kind === testCase.expect;
  };
  const rateOf = (wanted: Case["expect"]): number =>
    rate(
      cases.filter(({ expect }) => expect === wanted),
      wasRight,
    );
  const [answer, stop] = [rateOf("answer"), rateOf("stop")];
  return { answer, stop, boundary: (answer + stop) / 2 };
}
