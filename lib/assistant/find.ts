import type { Findings, Said, Sought } from "@/lib/search/library";
import type { HistoryEntry, Question, TurnControl } from "./reader";

const ARTICLES_TRACED = 5;

/** The passages that may answer the message, for either reader. */
export async function find(question: Question, turn: TurnControl): Promise<Findings> {
  const findings = await question.library.find(toSought(question));
  const { query, isDependent, by, why, found } = findings;
  const named = [...new Set(found.map(({ passage }) => passage.article))]
    .slice(0, ARTICLES_TRACED)
    .map(({ card, isFact }) => ({ slug: isFact ? null : card.slug, title: card.title }));
  turn.trace({ type: "understood", question: query, followUp: isDependent });
  turn.trace({ type: "search", query, by, why, found: named });
  return findings;
}

export function toSought({ message, history, locale, settings, conversation }: Question): Sought {
  return { message, earlier: history.map(toSaid), locale, settings, pageUrl: conversation.pageUrl };
}

function toSaid(entry: HistoryEntry): Said {
  if (entry.role === "visitor") return { text: entry.text };
  if (entry.role !== "assistant") return { cited: [] };
  // The first card of a stop is the page that the visitor has most likely read.
  const shown = [...entry.citations, ...(entry.links ?? []).slice(0, 1).filter(({ excerpt }) => excerpt)];
  return { cited: [...new Set(shown.flatMap(({ slug }) => slug ?? []))] };
}
