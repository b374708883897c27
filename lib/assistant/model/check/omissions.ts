import { type Phrase, PREPOSITIONS, restricts, VERB_SIGNS } from "./clauses";
import { AUDIENCES } from "./lexicon";
import type { Statement } from "./statements";
import { has, holds, isClaim, isOneOf, isWord, type Token, VALUES } from "./token";

/** What the question or the last sentence has named already, and the names that the firm goes by. */
export type Conversation = { known: Token[]; firm: Token[] };

/** A price says "costs" by itself, and an email address "write to". */
const IMPLIED = new Map([
  ["cost", "#money #share"],
  ["need", "#money #span least please"],
  ["include", "have with & included"],
  ["included", "include"],
  ["all", "per"],
  ["contact", "#address #phone"],
  ["call", "#phone"],
  ["send", "#address"],
  ["link", "#address"],
]);
/** Where one of these stands, every detail counts. */
const EXACT = `${VALUES} not only need without`;

export function isImplied({ key }: Token, tokens: Token[]): boolean {
  return IMPLIED.has(key) && tokens.some((token) => isOneOf(token, IMPLIED.get(key)!) && token.key !== "money.free 0");
}

/** "If you would like to visit" gives a purpose, and sets no terms. */
export function isWish({ tokens }: Phrase): boolean {
  return isOneOf(tokens[0], "if want") && has(tokens, "want question");
}

/** A statement's truth may hang on any word, so all must be said but for what is safe by its place. */
export function keepsEnough(statement: Statement, said: Token[], talk: Conversation): boolean {
  const { phrases, needs, names } = statement;
  const named = has(said, "it") ? [...talk.known, ...talk.firm] : talk.firm;
  const isNamed = (token: Token): boolean =>
    isSaid(token, said) || (isWord(token) && !isOneOf(token, AUDIENCES) && holds(named, token));
  return (
    needs.every(isNamed) &&
    (names.length === 0 || names.some((name) => name.every(isNamed))) &&
    phrases.every((_, at) => keepsPhrase(statement, at, said, talk))
  );
}

function isSaid(token: Token, said: Token[]): boolean {
  if (!isClaim(token) || token.isSpare || holds(said, token) || isOneOf(token, "if all always include included"))
    return true;
  if (token.key === "maybe") return has(said, "can") && !has(said, "we");
  return token.key === "customer" ? has(said, "you your") : isImplied(token, said);
}

/** An item of a list may go, and so may a remark, the firm's name, and a subject that has been named already. */
function keepsPhrase({ phrases, host, tokens }: Statement, at: number, said: Token[], talk: Conversation): boolean {
  const [phrase, later] = [phrases[at]!, phrases.slice(at + 1)];
  const { opener, tokens: own } = phrase;
  const missing = own.filter((token) => !isSaid(token, said));
  const isExact = has(tokens, EXACT);
  if (missing.length === 0 || (isWish(phrase) && !isExact)) return true;

  const isGone = (token: Token): boolean => !isClaim(token) || !holds(said, token);
  // Items share words, so one counts as said only by a word of its own.
  const isUsed = (one: Phrase): boolean =>
    one.tokens.some(
      (token) => !isGone(token) && phrases.every((other) => other === one || !holds(other.tokens, token)),
    );
  if (
    has(opener, "(") &&
    at > 1 &&
    phrases[at - 1]!.tokens.some(isWord) &&
    !isUsed(phrases[at - 1]!) &&
    !has(own, EXACT)
  )
    return true;
  if (restricts(phrase) || has(missing, `${EXACT} #address #year #rank`)) return false;
  const isList = !has(tokens, "only except need without") && (has(tokens, "and or &") || phrases.length > 2);
  const isItem = isList && !has(opener, "(") && !has(later[0]?.opener ?? [], ":");
  // "Dogs and cats in London": what follows the last item may hold for all.
  const hasSharedEnd = later.length === 0 && has(opener, "and or &") && has(own, "at for");
  const isMain = phrase === host && (at === 0 || has(own, VERB_SIGNS));
  if (isItem && !isMain && !isUsed(phrase) && !hasSharedEnd) return true;
  if (!missing.every(isPlain)) return false;
  const isAside = has(opener, "(") && !isExact && !own.some((one) => one.isName || isOneOf(one, AUDIENCES));
  if (phrase !== host && (isAside || has(opener, "so"))) return true;

  return missing.every((token) => {
    const place = own.indexOf(token);
    const before = own.slice(0, place);
    const start = before.findLastIndex((one) => !isPlain(one));
    const end = own.findIndex((one, index) => index > place && !isPlain(one));
    const run = own.slice(start + 1, end < 0 ? undefined : end);
    const isSubject = before.every(isGone) && !has(before, PREPOSITIONS) && run.every(isGone);
    // An item may share its phrase with the verb: "France" in "we ship to France and Spain".
    if (
      isItem &&
      own.slice(place).every((one) => isPlain(one) && isGone(one)) &&
      later.some((one) => !has(one.opener, "(") && !restricts(one) && isUsed(one))
    )
      return true;
    if (isItem && isSubject && at > 0 && has(opener, "and or &")) return true;
    if (isOneOf(token, AUDIENCES) || !isWord(token)) return false;
    if (holds(talk.firm, token)) return !(token.isName && isOneOf(own[start], "at for to from"));
    if (isSubject && run.every((one) => holds(talk.known, one))) return true;
    // "We have a large car park" still holds without "large".
    const describes =
      own[start]?.key === "a" && (start > 0 ? own[start - 1]!.key === "have" : !has(own, "be can will"));
    return describes && !isExact && !token.isName && !isGone(run.at(-1)!);
  });
}

function isPlain(token: Token): boolean {
  return isWord(token) || isOneOf(token, "#count #code");
}
