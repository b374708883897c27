import { grown } from "./postings";
import type { IndexedArticle, IndexedPassage, SearchIndex } from "../search-index";
import type { SoughtWord } from "./seek-words";

/** The work of one search, whatever the size of the site. The rarest terms are read first. */
const POSTINGS_READ = 20_000;
const SCALE = 1_000;
const ROLE_SHARE = { asked: 1, aside: 0.8, subject: 0.8, context: 0.25 };

/** By passage id, and all zero between searches. */
let scores: Int32Array = new Int32Array(0);
let wordsSeen: Int32Array = new Int32Array(0);
const touched = new Int32Array(POSTINGS_READ);

/** The passages worth a close look: the best of the whole site, and the best of each article in `within`. */
export function shortlist(
  index: SearchIndex,
  words: SoughtWord[],
  { limit, within, each }: { limit: number; within: IndexedArticle[]; each: number },
): IndexedPassage[] {
  const ids = touched.subarray(0, scorePassages(index, words));
  const chosen = new Set(best(index, ids, limit));
  for (const { passages } of within) {
    for (const id of best(
      index,
      passages.map(({ id }) => id),
      each,
    ))
      chosen.add(id);
  }
  const listed = [...chosen].map((id) => index.passages[id]!);
  for (const id of ids) scores[id] = wordsSeen[id] = 0;
  return listed;
}

function scorePassages(index: SearchIndex, words: SoughtWord[]): number {
  scores = grown(scores, index.passages.length);
  wordsSeen = grown(wordsSeen, index.passages.length);
  let count = 0;
  let unread = POSTINGS_READ;
  for (const { term, points, word, isOwn } of termsToRead(index, words)) {
    const list = index.postings.list(term);
    // Part of a list would favour some articles, so it is read only when there is nothing else to go on.
    if (list.length > unread && count > 0) break;
    for (let at = Math.max(0, list.length - unread); at < list.length; at++) {
      const id = list[at]!;
      if (wordsSeen[id] === 0) touched[count++] = id;
      if (isOwn || (wordsSeen[id]! & word) === 0) scores[id]! += points;
      wordsSeen[id]! |= word;
    }
    // A heading counts twice: where a hundred passages have all the words, the one headed by them must not be lost.
    const headed = isOwn && list.length <= unread ? index.headingPostings.list(term) : [];
    for (const id of headed) if (wordsSeen[id] !== 0) scores[id]! += points;
    unread = Math.max(0, unread - list.length);
  }
  return count;
}

type TermToRead = { term: number; points: number; word: number; isOwn: boolean; passages: number };

function termsToRead(index: SearchIndex, words: SoughtWord[]): TermToRead[] {
  const toRead: TermToRead[] = [];
  for (const [at, { forms, weight, role }] of words.entries()) {
    for (const { terms, size, credit, inPart, isOwn } of forms) {
      const points = Math.ceil((SCALE * weight * ROLE_SHARE[role] * credit) / (inPart ? size : 1));
      const all = terms.map((term) => ({ term, points, word: 1 << at, isOwn, passages: index.postings.count(term) }));
      toRead.push(...(inPart ? all : all.sort(rarestFirst).slice(0, 1)));
    }
  }
  return toRead.sort(rarestFirst);
}

function rarestFirst(one: TermToRead, other: TermToRead): number {
  return one.passages - other.passages;
}

/** Among equals, the earlier passage. */
function best(index: SearchIndex, ids: ArrayLike<number>, limit: number): number[] {
  const top: number[] = [];
  if (limit === 0) return top;
  let least = -1;
  for (let next = 0; next < ids.length; next++) {
    const id = ids[next]!;
    if (scores[id]! <= least || !index.passages[id]) continue;
    let at = Math.min(top.length, limit - 1);
    for (; at > 0 && scores[top[at - 1]!]! < scores[id]!; at--) top[at] = top[at - 1]!;
    top[at] = id;
    if (top.length === limit) least = scores[top[limit - 1]!]!;
  }
  return top;
}
