import "server-only";
import type { Outcome } from "@/lib/conversations/record-reply";
import type { Turn } from "../turn/run-turn";
import { wordDecision, wordList } from "../wording/word-decision";
import { pagesToList, pageToOpen } from "./find-pages";

/** Links to pages, with nothing read. When no page fits, a reader tries: it may know other words for it. */
export async function navigate(turn: Turn): Promise<Outcome | null> {
  const { message, library } = turn.question;
  const page = pageToOpen(message, library);
  if (page) {
    turn.trace({ type: "rule", rule: "open" });
    return { reply: wordList(turn.question, "openPage", [page]) };
  }
  const articles = pagesToList(message, library);
  if (articles.length === 0) return null;
  turn.trace({ type: "rule", rule: "list" });
  return wordDecision({ kind: "list", articles }, turn);
}
