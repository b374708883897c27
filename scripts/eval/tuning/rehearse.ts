import { readBuiltIn } from "@/lib/assistant/built-in/built-in-reader";
import { find } from "@/lib/assistant/find";
import type { Decision, HistoryEntry, Question, TurnControl } from "@/lib/assistant/reader";
import type { Reply } from "@/lib/contracts/chat";
import { localeOfText } from "@/lib/contracts/locale";
import type { Library } from "@/lib/search/library";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";

const UNWATCHED: TurnControl = {
  trace() {},
  progress() {},
  async checkCurrent() {},
  signal: new AbortController().signal,
};

/** Puts each message in turn to the built-in reader, in this process, and returns its last decision. */
export async function rehearse(library: Library, turns: string[]): Promise<Decision> {
  return decide(questionOf(library, turns.at(-1)!, await historyOf(library, turns.slice(0, -1))));
}

export async function historyOf(library: Library, turns: string[]): Promise<HistoryEntry[]> {
  const history: HistoryEntry[] = [];
  for (const text of turns) {
    const reply = toReply(await decide(questionOf(library, text, history)));
    history.push({ role: "visitor", text }, { role: "assistant", ...reply });
  }
  return history;
}

export function questionOf(library: Library, message: string, history: HistoryEntry[]): Question {
  const conversation = { id: "", tokensUsed: 0, pageUrl: null };
  return { message, history, library, settings: DEFAULT_SETTINGS, locale: localeOfText(message), conversation };
}

export async function decide(question: Question): Promise<Decision> {
  return readBuiltIn(question, await find(question, UNWATCHED), UNWATCHED);
}

/** As much of the reply as scoring looks at. */
export function toReply(decision: Decision): Reply {
  const plain = { id: "", createdAt: "", text: "", citations: [] };
  switch (decision.kind) {
    case "answer":
      return {
        ...plain,
        kind: "answer",
        text: decision.text,
        citations: decision.citations,
        also: decision.rest?.kind,
      };
    case "booking":
      return { ...plain, kind: "clarify", asking: "contact" };
    case "clarify":
      return { ...plain, kind: "clarify", links: decision.candidates };
    case "list":
      return { ...plain, kind: "answer", links: decision.articles };
    default:
      return { ...plain, kind: decision.kind, links: decision.nearest };
  }
}
