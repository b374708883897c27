import type { Findings, Said } from "@/lib/search/library";
import type { HistoryEntry, Question, TurnControl } from "./reader";

const ARTICLES_TRACED = 5;

/** The passages that may answer the message, for either reader. */
export async function find(question: Question, turn: TurnControl): Promise<Findings> {
  const { message, history, locale, settings, library, conversation } = question;
  const earlier = history.map(toSaid);
  const findings = await library.find({ message, earlier, locale, settings, pageUrl: conversation.pageUrl });
  const { query, followUp, by, why, found } = findings;
  const named = [...new Set(found.map(({ passage }) => passage.article))]
    .slice(0, ARTICLES_TRACED)
    .map(({ card, isFact }) => ({ slug: isFact ? null : card.slug, title: card.title }));
  turn.trace({ type: "understood", question: query, followUp });
  turn.trace({ type: "search", query, by, why, found: named });
  return findings;
}

function toSaid(entry: HistoryEntry): Said {
  if (entry.role === "visitor") return { text: entry.text };
  return { cited: entry.role === "assistant" ? [...new Set(entry.citations.flatMap(({ slug }) => slug ?? []))] : [] };
}
