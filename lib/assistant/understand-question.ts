import { foldText } from "@/lib/search/fold-text";
import type { Library } from "@/lib/search/library";
import type { QueryWord } from "@/lib/search/query";
import { subjectsAmong } from "@/lib/search/read-message";
import { type Resolved, resolveMessage } from "@/lib/search/resolve-message";
import type { HistoryEntry, Question } from "./reader";

export type Understood = {
  /** The question, completed from the conversation if it is a follow-up. */
  query: string;
  followUp: boolean;
  /** The slugs of the articles that a follow-up is about. */
  focus: string[];
};

const MESSAGES_REMEMBERED = 6;

export function understandQuestion(question: Question): Understood {
  const { words, followUp, named, lastRead } = resolveQuestion(question);
  if (!followUp) return { query: question.message, followUp, focus: [] };
  return { query: completed(question.message, words), followUp, focus: [...new Set([...named, ...lastRead])] };
}

/** The message, after the words of earlier ones that it depends on. */
export function completed(message: string, words: QueryWord[]): string {
  const folded = foldText(message);
  const carried = words.filter(({ text, role }) => role !== "context" && !folded.includes(text.split(" ")[0]!));
  return carried.length > 0 ? `${carried.map(({ text }) => text).join(" ")}: ${message}` : message;
}

export function resolveQuestion({ message, history, library }: Question): Resolved {
  const { index } = library;
  const remembered = history.slice(-MESSAGES_REMEMBERED);
  // A subject that was named longer ago lives on in what the replies since have cited.
  const [oldest] = history.length >= MESSAGES_REMEMBERED ? remembered.flatMap((entry) => citedBy(entry, library)) : [];
  const lastRead = oldest ? [oldest] : [];
  let earlier = oldest
    ? { ...resolveMessage("", undefined, index), lastRead, named: subjectsAmong(lastRead, index) }
    : undefined;
  for (const entry of remembered) {
    if (entry.role === "visitor") earlier = resolveMessage(entry.text, earlier, index);
    else if (earlier && entry.role === "assistant") earlier = withReply(earlier, citedBy(entry, library));
  }
  return resolveMessage(message, earlier, index);
}

function withReply(earlier: Resolved, cited: string[]): Resolved {
  if (cited.length === 0) return earlier.followUp ? earlier : { ...earlier, lastRead: [] };
  // An answer from another article shows that the subject has changed.
  return {
    ...earlier,
    lastRead: cited,
    lastNamed: earlier.lastNamed.filter((slug) => earlier.followUp || cited.includes(slug)),
  };
}

/** A deleted article is not in the library, so nothing here can bring it back. */
function citedBy(entry: HistoryEntry, library: Library): string[] {
  const citations = entry.role === "assistant" ? entry.citations : [];
  return [...new Set(citations.flatMap(({ slug }) => (slug && library.article(slug) ? slug : [])))];
}
