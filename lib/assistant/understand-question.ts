import { foldText } from "@/lib/search/fold-text";
import type { Library } from "@/lib/search/library";
import { parseQuery } from "@/lib/search/parse-query";
import { isTopical, type Query, type QueryWord, type Role } from "@/lib/search/query";
import type { HistoryEntry, Question } from "./reader";

export type Understood = {
  /** The question, completed from the conversation if it is a follow-up. */
  query: string;
  followUp: boolean;
  /** The slugs of the articles that a follow-up is about. */
  focus: string[];
};

/** A message with what the conversation adds to it. */
export type Resolved = Query & {
  followUp: boolean;
  /** It says "it" or the like, so it cannot be about the firm as a whole. */
  pointsBack: boolean;
  /** Articles whose title the message holds; for a follow-up that holds none, the title that it refers to. */
  named: string[];
  /** The articles that the last reply on the subject rested on. */
  lastRead: string[];
};

const MESSAGES_REMEMBERED = 6;
const MOST_SUBJECT_WORDS = 5;
const MOST_CARRIED_WORDS = 9;

const POINTS_BACK =
  /\b(?:its|they|them|their|he|him|his|she|her|those|these|(?:that|this|which) one)\b|(?<!\b(?:is|was|be) )\bit\b|\b(?:is|was) it\b(?! (?:possible|ok|okay|safe|true|necessary|\w+ to)\b)|\b(?:that|this|(?<!\b(?:is|are|was|were) )there)\W*$|\b(?:is|does|do|did|was|will|would|can|of|for|about) (?:that|this)\b|(?<!其)[它他她]|[这那](?:个|些|里|儿|边|种|款|项|家)|[此该](?!怎)|里面/;
const ELLIPSIS =
  /^\W*(?:(?:ok(?:ay)?|thanks|great|so|and|but)\W+)*(?:(?:what|how) about|what if|same for|and(?! (?:what|how|when|where|who|why|which|is|are|do|does|can|will)\b))\b|(?:^|[,。!])(?:(?![什怎哪几多谁啥吗])[^,。!]){1,14}呢\W*$/;
const TO_THE_FIRM = /\b(?:you|your)\b(?! (?:know|tell))|你们|贵[司店]|您家|你家/;

export function understandQuestion(question: Question): Understood {
  const { words, followUp, named, lastRead } = resolveQuestion(question);
  if (!followUp) return { query: question.message, followUp, focus: [] };
  return { query: completed(question.message, words), followUp, focus: [...new Set([...named, ...lastRead])] };
}

/** The message, after the words of earlier ones that it depends on. */
export function completed(message: string, words: QueryWord[]): string {
  const folded = foldText(message);
  const carried = words.filter(({ text, role }) => role !== "context" && !folded.includes(text.split(" ")[0]!));
  return [...carried.map(({ text }) => text), message].join(" ");
}

export function resolveQuestion({
  message,
  history,
  library,
}: Pick<Question, "message" | "history" | "library">): Resolved {
  let earlier: Resolved | undefined;
  for (const entry of history.slice(-MESSAGES_REMEMBERED)) {
    if (entry.role === "visitor") earlier = resolve(entry.text, earlier, library);
    else if (earlier) earlier = withReply(earlier, entry, library);
  }
  return resolve(message, earlier, library);
}

function resolve(message: string, earlier: Resolved | undefined, library: Library): Resolved {
  const folded = foldText(message);
  const query = parseQuery(message);
  const named = namedIn(folded, library);
  const alone = { ...query, named, followUp: false, pointsBack: false, lastRead: [] };
  if (!earlier) return alone;

  const { lastRead } = earlier;
  const asked = query.words.filter(({ role }) => role === "asked");
  const topics = asked.filter(isTopical);
  const hasAspect = asked.some(({ aspect }) => aspect);
  const pointsBack = POINTS_BACK.test(folded.slice(-300));
  const carrying = (...carried: QueryWord[][]): QueryWord[] => withCarried(query.words, carried.flat());
  const context = inRole("context", earlier.words.filter(isTopical));

  // "Thanks!" changes nothing.
  if (query.words.length === 0 && !pointsBack && !/\?/.test(folded))
    return { ...earlier, words: context.length ? inRole("context", earlier.words) : [] };

  // "And the Pro plan?" asks the same of something else.
  if (!hasAspect && topics.length > 0 && topics.length <= 4 && ELLIPSIS.test(folded)) {
    const kept = withoutReplaced(
      earlier.words.filter(({ role }) => role === "asked" || role === "subject"),
      topics,
    );
    const words = carrying(
      kept.filter(({ aspect }) => aspect),
      inRole("subject", kept.filter(isTopical)),
    );
    return { ...alone, words, shapes: earlier.shapes, followUp: true, lastRead };
  }

  // "How much is it?" asks something else of the same.
  const standsAlone =
    named.length > 0 || (!pointsBack && TO_THE_FIRM.test(folded) && asked.some(({ aspect }) => aspect?.ofTheFirm));
  const isBare = topics.length === 0 || (hasAspect && topics.every((word) => isGeneric(word, library)));
  if (!standsAlone && (pointsBack || isBare)) {
    const words = carrying(inRole("subject", subjectOf(earlier, library)), context);
    return { ...alone, words, followUp: true, pointsBack, named: earlier.named, lastRead };
  }
  return { ...alone, words: carrying(context), lastRead };
}

/** A deleted article is not in the library, so nothing here can bring it back. */
function withReply(earlier: Resolved, entry: HistoryEntry, library: Library): Resolved {
  if (entry.role !== "assistant") return earlier;
  const cited = entry.citations.flatMap(({ slug }) => (slug && library.article(slug) ? slug : []));
  if (cited.length > 0) return { ...earlier, lastRead: [...new Set(cited)] };
  return earlier.followUp ? earlier : { ...earlier, lastRead: [] };
}

/** A title such as "Prices" names what is asked, and not what it is asked of. */
function namedIn(folded: string, library: Library): string[] {
  return library.index.titles.namedIn(folded).filter((slug) => titleWords(slug, library).some(isTopical));
}

function subjectOf({ words, named, lastRead }: Resolved, library: Library): QueryWord[] {
  const inherited = words.filter(({ role }) => role === "subject");
  const own = words.filter((word) => word.role !== "context" && isTopical(word));
  const titled = named.at(-1) ?? (own.length === 0 ? lastRead[0] : undefined);
  const subject = titled ? titleWords(titled, library).filter(isTopical) : inherited.length > 0 ? inherited : own;
  return subject.toSorted((one, other) => one.zipf - other.zipf).slice(0, MOST_SUBJECT_WORDS);
}

function titleWords(slug: string, library: Library): QueryWord[] {
  return parseQuery(library.article(slug)?.title ?? "").words;
}

/** A verb, or a word that much of the site has: it does not say which article is meant. */
function isGeneric({ text, wordClass }: QueryWord, { index }: Library): boolean {
  const passages = index.postings.count(index.idOf(text) ?? 0);
  return wordClass === "action" || passages > Math.max(10, index.passageCount / 10);
}

/** Drops the word that the new one stands in for: a name if there is one, else the last of the rarest. */
function withoutReplaced(earlier: QueryWord[], added: QueryWord[]): QueryWord[] {
  const others = earlier.filter((word) => isTopical(word) && !added.some(({ text }) => text === word.text));
  const shared = earlier.findIndex((word) => added.some(({ text }) => text === word.text));
  const replaced =
    others.find((word) => word === earlier[shared - 1]) ??
    others.findLast(({ wordClass }) => wordClass === "name") ??
    others.at(-1);
  return earlier.filter((word) => word !== replaced);
}

function inRole(role: Role, words: QueryWord[]): QueryWord[] {
  return words.map((word) => ({ ...word, role }));
}

function withCarried(own: QueryWord[], carried: QueryWord[]): QueryWord[] {
  const all = [...own, ...carried];
  const distinct = all.filter((word, at) => all.findIndex(({ text }) => text === word.text) === at);
  return distinct.slice(0, own.length + MOST_CARRIED_WORDS);
}
