import { AUDIENCES } from "./lexicon";
import {
  contains,
  hasAny,
  hasVerb,
  isBreak,
  isChinese,
  isClaim,
  isOneOf,
  isWord,
  kindOf,
  phrasesOf,
  PLAIN_VERBS,
  PREPOSITIONS,
  type Token,
  VALUES,
} from "./token";

/** A stretch of the page that a wording leaves out, with the breaks at its edges and the text on either side. */
type Gap = { before: Token[]; opener: Token[]; gone: Token[]; closer: Token[]; after: Token[] };

export const JOINS = "and or 、";

/** A statement's truth may hang on any word, so all must be said but for what is safe by its place. */
export function omitsSafely(statement: Token[], kept: Token[], missing: Token[], known: Token[]): boolean {
  // What stands in brackets is part of its phrase.
  const tokens = statement.filter((token) => !isOneOf(token, "( )"));
  const edges = [...tokens.flatMap((token, at) => (kept.includes(token) ? at : [])), tokens.length];
  return edges.every((end, at) => {
    const start = (edges[at - 1] ?? -1) + 1;
    const placesOf = (test: (token: Token) => boolean): number[] =>
      tokens.slice(start, end).flatMap((token, place) => (test(token) ? start + place : []));
    const [left, breaks] = [placesOf((token) => missing.includes(token)), placesOf(isBreak)];
    if (left.length === 0) return true;
    // A gap reaches out to the nearest breaks, unless a kept word comes first.
    const from = at === 0 ? 0 : (breaks.findLast((place) => place < left[0]!) ?? start - 1) + 1;
    const to = breaks.find((place) => place > left.at(-1)!) ?? (tokens[end] ? left.at(-1)! + 1 : end);
    const [before, after] = [at > 0 ? tokens.slice(0, from) : [], tokens[end] ? tokens.slice(to) : []];
    const [opener, closer] = [before.slice(start).filter(isBreak), after.slice(0, end - to).filter(isBreak)];
    return mayGo({ before, opener, gone: tokens.slice(from, to), closer, after }, known);
  });
}

function mayGo(gap: Gap, known: Token[]): boolean {
  const { before, opener, gone, closer, after } = gap;
  // Within a phrase, only a subject that has been named already may go.
  const isKnown = (one: Token): boolean =>
    !isClaim(one) || (isWord(one) && contains(known, one) && !isOneOf(one, AUDIENCES));
  if (after[0] && !closer[0]) return !before[0] && gone.every(isKnown) && !hasAny(gone, PREPOSITIONS);
  if ((!opener[0] && !after[0]) || !gone.some((one) => isWord(one) || kindOf(one))) return false;
  // "If it leaks or you lose it" holds if you lose it.
  const isEither = before.at(-1)?.key === "if" && hasAny(closer, "or") && isOneOf(after[1], "we you it");
  if (isEither && !gone.some(isBreak)) return true;
  if (isInList(gap)) {
    if (hasAny(before, "only except need without") || (hasAny(before, "if") && !hasAny(opener, "or"))) return false;
    // The end of a list may hold for all of it: "dogs and cats in London".
    const next = phrasesOf(after)[0];
    const isShared = hasAny(next?.slice(0, 1) ?? gone, "at for") || (!before[0] && hasAny(next!, `${VALUES} we you`));
    const isExact = gone.some((one) => one.type === "operator" || isOneOf(one, `${VALUES} #rank #address`));
    if (!isShared && !isExact) return true;
  }
  const goesOn = after[0] && setsTerms(before) && !hasVerb(before);
  return (!after[0] || maySkip(gap, known)) && (!opener[0] || goesOn || mayStopBefore(gap));
}

function isInList({ before, opener, gone, closer, after }: Gap): boolean {
  const edges = [...opener, ...closer];
  const isClause =
    hasVerb(gone) && !hasAny(edges, "、") && (opener[0] || !before[0] || hasVerb(phrasesOf(after)[0] ?? []));
  const joins = isChinese(gone) ? edges : [...edges, ...gone, ...after];
  return !isClause && hasAny(joins, JOINS) && !hasAny(edges, ". : but so then");
}

/** An earlier clause may be a condition with no "if": "spend £50 and delivery is free", 持证到店，可享八折. */
function maySkip({ before, opener, gone, closer, after }: Gap, known: Token[]): boolean {
  const next = phrasesOf(after)[0]!;
  const isParallel =
    areParallel(gone, next) && (hasVerb(gone) || gone.some((one) => isWord(one) && contains(next, one)));
  const opensWithVerb = hasVerb(next.slice(0, 1)) && !isOneOf(next[0], "we you it please do");
  // The next clause may take over the subject: "a fitting costs £30 and lasts an hour".
  if (before[0] && !opener[0]) return hasVerb(gone.slice(0, 1)) && (kindOf(next[0]) ? isParallel : opensWithVerb);
  const verb = gone.findIndex((one) => hasVerb([one]));
  const hasSubject = !opensWithVerb && !kindOf(next[0]) && (hasVerb(next) || isParallel || hasAny(closer, "."));
  if (!hasSubject && gone.slice(0, verb).some((one) => isClaim(one) && !contains(known, one))) return false;
  const isStatement = isParallel || (hasAny(gone, "we be have will cost include give") && !hasAny(gone, AUDIENCES));
  return hasAny(closer, ". but") || (isStatement && !phrasesOf(gone).some(setsTerms));
}

/** A later clause may take back part of an earlier one, unless its form shows that it does not. */
function mayStopBefore({ before, opener, gone }: Gap): boolean {
  const [last, [first = [], ...rest]] = [phrasesOf(before).at(-1)!, phrasesOf(gone)];
  const adds = (keys: string): boolean =>
    gone.some((one) => isOneOf(one, keys) && !hasAny(before, kindOf(one) ?? one.key));
  if (adds("only plus extra except") || hasAny(opener, ":")) return false;
  const repeatsRule = first.some((one) => isWord(one) && contains(last, one));
  if (hasAny(opener, "but") && (repeatsRule || setsTerms(first) || hasAny(gone, "if"))) return false;
  if (hasAny(opener, "so") || hasAny(first, "please") || areParallel(first, last)) return true;
  if (setsTerms(first)) return rest.length > 0 || hasAny(gone, "please then");
  if (hasAny(last, "if")) return false;
  if (hasAny(opener, "and or moreover ."))
    return (hasVerb(gone) || isChinese(gone)) && !adds("if need #day") && !isOneOf(first[0], "it");
  if (hasAny(before, `${VALUES} all per`)) return false;
  // "We mend bikes, but we do not sell them" denies something else.
  if (isOneOf(first.find(isClaim), "not")) return hasAny(first, "we give");
  // Terms are tacked briefly on to an offer. A description has none to lose, and a long clause says something new.
  const offers = hasAny(before, "give have do available open need daily") || !hasVerb(before);
  const isNew = gone.length > 8 && !hasAny(opener, "but");
  return (
    (!offers || isNew) &&
    !hasAny(before, "can allow") &&
    !hasAny(gone, `not need if ${VALUES} ${isNew ? "" : AUDIENCES}`)
  );
}

/** "If it rains", "on weekdays", 到期后. */
function setsTerms(tokens: Token[]): boolean {
  const opens = isOneOf(tokens[0], `${PREPOSITIONS} until before after least #day`);
  return opens || hasAny(tokens, isChinese(tokens) ? "if except before after 时" : "if except");
}

/** Each says the same kind of thing of its own subject: "tea is £1, coffee is £2". */
function areParallel(one: Token[], other: Token[]): boolean {
  const claims = one.filter((token) => isClaim(token) || isOneOf(token, PLAIN_VERBS));
  const shared = claims.filter((token) => hasAny(other, kindOf(token) ?? token.key));
  const addsTerms = claims.some(
    (token) => !shared.includes(token) && (token.type === "operator" || isOneOf(token, "#day need")),
  );
  return !addsTerms && (shared.some(kindOf) || shared.length * 2 >= claims.length);
}
