import { foldText } from "@/lib/search/fold-text";
import { lookUp, stem } from "./lexicon";
import { matchAt, readFigure } from "./read-figure";
import { hasAny, isOneOf, kindOf, type Read, type Token } from "./token";

/** Stands before a link's target. No wording can hold it. */
export const TARGET = "\uE000";

/** Web addresses, email addresses, bare domains and phone numbers. They are compared letter for letter. */
const ADDRESS =
  /(\uE000?(?:[a-z][a-z0-9+]{1,15}:\/\/[!#-'*-;=?-Z^-z|~]*[\w/=#]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w-])(?:[a-z0-9-]+\.)+[a-z]{2,}(?:\/[\w./?=&%#-]*[\w/])?|(?<![\d:.])\+?\d(?:[ -]?\d){8,}(?![\d:])))/i;
/** A tick, a cross or a sign can say as much as a word. */
const WORD =
  /\p{sc=Latin}[\p{sc=Latin}\p{M}\d]*|(?![|~])[\p{sc=Han}\p{S}\p{N}%]|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+/uy;
const PHRASE = /[a-z]+(?:[ -][a-z]+\b){0,3}/y;
const HAN = /\p{sc=Han}/u;
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Takes plain text, and spells each figure, qualifier and word one way. */
export function tokenise(text: string): Token[] {
  return text
    .normalize("NFKC")
    .split(ADDRESS)
    .flatMap((part, index) => (index % 2 ? addressToken(part) : scan(spellOut(part))))
    .flatMap(inContext);
}

function addressToken(address: string): Token {
  const bare = address.replace(/^\uE000?(?:https:\/\/)?|\/$/g, "");
  const key = /^[+\d -]+$/.test(bare) ? `phone.number ${bare.replace(/\D/g, "")}` : `address.web ${bare}`;
  return { type: "figure", key, isSpare: address.startsWith(TARGET) };
}

function spellOut(text: string): string {
  const cased = text
    .replace(/(?<=\S )May\b|\bMay(?= \d)/g, "monthofmay")
    .replace(/\ban? (?=[A-Z])|^An? (?=[A-Z])/g, "the ")
    .replace(/(?<=\w )(?:A|US)\b|\bA(?= ?[^ -~])/g, "$&0");
  return foldText(cased)
    .replace(/[’‘]/g, "'")
    .replace(/\b(?:can't|cannot|won't)|n't\b/g, " not")
    .replace(/(?<=\b(?:are|were|can|will)) all\b|'s\b|(?<=[a-z] \d\d?(?:st|nd|rd|th)?),(?= \d{4}\b)/g, "")
    .replace(/\b(?:each|every)\b/g, "per")
    .replace(/, ?(?:as(?= it )|以(?![及上下前后]))/g, ", so ")
    .replace(/, ?[此另]外,(?!.*[\d元费])/g, "。")
    .replace(/(?<=\b(?:form|link|detail|list|banner)s?) (?:above|below)(?=[,.:]| (?:to|for|will|is)\b)/g, "")
    .replace(/[首初]次/g, "第一次")
    .replace(/'(?:ll|d)\b/g, " would")
    .replace(/'(?:re|ve|m)\b/g, " are")
    .replace(/\bbetween (\S+(?: \S+)?) and\b/g, "from $1 to")
    .replace(
      /(?<=(?:\d|free|once|twice|times|(?:minute|hour|day|night|week|month)s) ?(?:(?!(?:for|in|within|after|of|to|and|over|with) )[a-z]+ ){0,2})\ban? (?=(?:hour|day|night|week|month|year)\b)/g,
      "per ",
    )
    .replace(/(?<=\d ?\S{0,2} ?)\/ ?(?=(\p{sc=Han})|[a-z]{3})/gu, (_, han?: string) => (han ? "每" : " per "))
    .replace(/[<≤]/g, " up to ")
    .replace(/[>≥]/g, " at least ")
    .replace(/(?<=^|[,.。:在过有击见])以[上下]/g, "下列")
    .replace(/\s+/g, " ");
}

function scan(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    const { token, length } = readToken(text, at, tokens.at(-1));
    const piece = text.slice(at, at + length);
    if (token) tokens.push({ ...token, isHan: HAN.test(piece), isPast: /[^e]ed$/.test(piece) });
    at += length;
  }
  return tokens;
}

function readToken(text: string, at: number, previous?: Token): Read {
  if (text[at] === " ") return { length: 1 };
  const figure = readFigure(text, at);
  const known = readKnown(text, at, previous);
  if (figure && figure.length >= (known?.length ?? 0)) return figure;
  if (known) return known;
  const word = matchAt(WORD, text, at)?.[0];
  if (!word) return { token: lookUp(text[at]!.replace(/[;!?|。]/, ".")), length: 1 };
  const token: Token = /.\d/.test(word)
    ? { type: "figure", key: `code.name ${word}` }
    : { type: "word", key: stem(word) };
  return { token, length: word.length };
}

function readKnown(text: string, at: number, previous?: Token): Read | undefined {
  const isHan = HAN.test(text.charAt(at));
  const pieces = isHan ? [...text.slice(at, at + 4)] : (matchAt(PHRASE, text, at)?.[0].split(/[ -]/) ?? []);
  for (let count = pieces.length; count > 0; count--) {
    const phrase = pieces.slice(0, count).join(isHan ? "" : " ");
    const token = lookUp(phrase);
    if (!token) continue;
    const end = at + phrase.length;
    const isTorn = isHan ? tearsWord(text, at, end, token, previous) : matchAt(/[\dÀ-ɏ]/y, text, end);
    if (!isTorn) return { token, length: phrase.length };
  }
  return undefined;
}

/** 会场 holds no 会 ("will"), and 诊所有 no 所有 ("all"). */
function tearsWord(text: string, at: number, end: number, { type, key }: Token, previous?: Token): boolean {
  const from = Math.max(0, at - 4);
  const { index, segment } = SEGMENTER.segment(text.slice(from, end + 4)).containing(at - from)!;
  const rest = text.slice(end, from + index + segment.length);
  const joinsLeft = from + index < at && previous?.type === "word" && previous.key === text[at - 1];
  if (end - at > 1) return joinsLeft && from + index + segment.length < end;
  const joinsRight = rest !== "" && !lookUp(rest) && !lookUp(text.slice(end, end + 2)) && !readFigure(text, end);
  return key !== "not" && (joinsRight || (joinsLeft && type !== "operator"));
}

/** Some words change their meaning beside a figure. */
function inContext(token: Token, at: number, tokens: Token[]): Token | Token[] {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  if (previous && next && isRange(tokens, at)) return between(previous, next);
  // "4th June" is "4 June".
  if (isOneOf(token, "#rank") && hasAny(tokens.slice(Math.max(0, at - 1), at + 3), "#month"))
    return { ...token, key: token.key.replace("rank.nth", "count.plain") };
  if (isOneOf(token, "about around")) return kindOf(next) ? { type: "operator", key: "roughly" } : [];
  // A preposition that bounds a figure is as much a claim as the figure is.
  if (token.key === "from" && kindOf(next)) {
    const end = tokens.findIndex((one, place) => place > at && !kindOf(one));
    return isRange(tokens, end) ? [] : { type: "operator", key: "least" };
  }
  if (isOneOf(token, "by to") && isOneOf(next, "#day #clock #month #year #money #share"))
    return { type: "operator", key: token.key === "by" ? "before" : "until" };
  return token.key === "-" ? [] : token;
}

/** A dash may also just part a day from its hours, or a thing from its price. */
function isRange(tokens: Token[], at: number): boolean {
  const kind = kindOf(tokens[at + 1]);
  const start = tokens.slice(Math.max(0, at - 3), at);
  if (!kind || !isOneOf(tokens[at], "- to until")) return false;
  return hasAny(start, kind) || (tokens[at]!.key !== "-" && kindOf(start.at(-1)) !== undefined);
}

/** "Monday to Wednesday" is each of its days. Any other range must stay a range. */
function between(from: Token, to: Token): Token[] {
  const [first, last] = [from, to].map(({ key }) => Number(/^day.week (\d)/.exec(key)?.[1]));
  if (!first || !last) return [{ type: "operator", key: "range" }];
  const length = (last - first + 6) % 7;
  return Array.from({ length }, (_, step) => ({ type: "figure", key: `day.week ${((first + step) % 7) + 1}` }));
}
