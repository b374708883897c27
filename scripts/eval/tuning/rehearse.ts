import { readBuiltIn } from "@/lib/assistant/built-in/built-in-reader";
import { find } from "@/lib/assistant/find";
import type { Decision, HistoryEntry, Question, TurnControl } from "@/lib/assistant/reader";
import { localeOfText } from "@/lib/i18n/locale";
import type { Library } from "@/lib/search/library";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";

export const UNWATCHED: TurnControl = {
  trace() {},
  progress() {},
  async checkCurrent() {},
  signal: new AbortController().signal,
};

/** Puts each message in turn to the built-in reader, in this process, and returns its last decision. */
export async function rehearse(library: Library, turns: string[]): Promise<Decision> {
  const history: HistoryEntry[] = [];
  let decision: Decision = { kind: "stop", nearest: [] };
  for (const message of turns) {
    const conversation = { id: "", tokensUsed: 0, pageUrl: null };
    const locale = localeOfText(message);
    const question: Question = { message, history, library, settings: DEFAULT_SETTINGS, locale, conversation };
    decision = await readBuiltIn(question, await find(question, UNWATCHED), UNWATCHED);
    history.push(
      { role: "visitor", text: message },
      { role: "assistant", kind: "stop", text: "", citations: [], ...(decision.kind === "answer" && decision) },
    );
  }
  return decision;
}
