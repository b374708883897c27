import "server-only";
import type { Outcome } from "@/lib/turns/record-reply";
import { answerWithPart } from "../quoting/article-parts";
import type { Turn } from "../turn/run-turn";
import { wordDecision, wordList } from "../wording/word-decision";
import type { ClosedSet } from "./closed-sets";
import { pagesToList, pageToOpen } from "./find-pages";

/** The page that the visitor is on, or links to others. When no page fits, a reader tries: it may know other words for it. */
export async function navigate(set: ClosedSet | undefined, turn: Turn): Promise<Outcome | null> {
  const { message, library, locale, conversation } = turn.question;
  if (set === "thisPage") {
    turn.trace({ type: "rule", rule: set });
    const here = library.atAddress(conversation.pageUrl ?? "");
    return wordDecision((here && answerWithPart(here, 0, locale)) ?? { kind: "stop", nearest: [] }, turn);
  }
  const page = pageToOpen(message, library);
  if (page) {
    turn.trace({ type: "rule", rule: "open" });
    return { reply: wordList(turn, "openPage", [page]) };
  }
  const articles = pagesToList(message, library);
  if (articles.length === 0) return null;
  turn.trace({ type: "rule", rule: "list" });
  return wordDecision({ kind: "list", articles }, turn);
}
