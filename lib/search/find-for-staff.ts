import "server-only";
import { libraryOver } from "./library-over";
import { openIndex, openUnpublishedIndex } from "./open-library";

/** The best matches among published articles and the best among the others, unless `published` says which. */
export async function findForStaff(words: string, limit: number, published?: boolean): Promise<{ slug: string }[]> {
  const indexes = [published !== false && (await openIndex()), published !== true && (await openUnpublishedIndex())];
  return indexes.flatMap((index) => (index ? libraryOver(index).findArticles(words, limit) : []));
}
