import { foldText } from "../fold-text";
import { parseQuery } from "./parse-query";
import { isTopical, type Query, type QueryWord } from "./query";
import type { SearchIndex } from "../search-index";

/** A message taken alone. `ending` is folded, and `named` has the slugs of the articles whose title it holds. */
export type ReadMessage = { query: Query; ending: string; named: string[] };

const CHARACTERS_READ = 300;
const MESSAGES_KEPT = 1_000;

const recent = new WeakMap<SearchIndex, { changes: number; messages: Map<string, ReadMessage> }>();

/** Each turn reads its conversation's earlier messages again, so the result is kept until an article changes. */
export function readMessage(message: string, index: SearchIndex): ReadMessage {
  let kept = recent.get(index);
  if (kept?.changes !== index.changes || kept.messages.size >= MESSAGES_KEPT) {
    recent.set(index, (kept = { changes: index.changes, messages: new Map() }));
  }
  let read = kept.messages.get(message);
  if (!read) {
    const ending = foldText(message.slice(-CHARACTERS_READ));
    read = { query: parseQuery(message, index), ending, named: subjectsAmong(index.titles.namedIn(ending), index) };
    kept.messages.set(message, read);
  }
  return read;
}

/** A title such as "Prices" names what is asked, and not what it is asked of. */
export function subjectsAmong(slugs: string[], index: SearchIndex): string[] {
  return slugs.filter((slug) => titleTopics(slug, index).length > 0);
}

export function titleTopics(slug: string | undefined, index: SearchIndex): QueryWord[] {
  const article = index.articles.get(slug ?? "");
  return article ? (article.titleTopics ??= parseQuery(article.card.title, index).words.filter(isTopical)) : [];
}
