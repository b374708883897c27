import "server-only";
import type { Library } from "./library";

export const LIBRARY_REVISION_SQL = `(SELECT coalesce(max(revision), 0) FROM "ArticleChange")`;

export async function openLibrary(_knownRevision?: bigint): Promise<Library> {
  return {
    size: 0,
    article: () => undefined,
    list: () => [],
    findArticles: () => [],
    findPassages: () => [],
    read: () => [],
  };
}
