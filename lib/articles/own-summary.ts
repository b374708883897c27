import "server-only";
import type { Transaction } from "@/lib/db/database";
import { firstSentence, openingProse } from "./first-sentence";

type Summarised = { summary: string; body: string };

/** Anything shorter is a label, which may stand in a text by chance. */
const SHORTEST_EXCERPT = 12;

export function summaryFollows({ summary, body }: Summarised): boolean {
  return summary === firstSentence(body);
}

/** The summary that was sent, unless it only came from an earlier text: callers send back what they read. */
export async function ownSummary(
  transaction: Transaction,
  held: (Summarised & { slug: string }) | null,
  sent: Summarised,
): Promise<string | undefined> {
  const { summary } = sent;
  if (!summary || !held) return summary;
  if (summary === held.summary) {
    return summaryFollows(held) || (isExcerpt(held) && !isExcerpt(sent)) ? undefined : summary;
  }
  // A caller may read once and then save many times.
  const earlier = await transaction.articleVersion.findFirst({
    where: { slug: held.slug, summary },
    orderBy: { id: "desc" },
    select: { summary: true, body: true },
  });
  return earlier && summaryFollows(earlier) ? undefined : summary;
}

/** Many sites describe a page by its opening words. */
function isExcerpt({ summary, body }: Summarised): boolean {
  const squeezed = (text: string): string => text.replace(/\s/g, "");
  const excerpt = squeezed(summary).replace(/\[?(…|\.{3})\]?$/, "");
  return excerpt.length >= SHORTEST_EXCERPT && squeezed(openingProse(body).join("")).includes(excerpt);
}
