import { foldText } from "@/lib/search/fold-text";
import { lookUp, stem } from "./lexicon";
import { readFigure } from "./read-figure";
import { isOneOf, kindOf, type Token } from "./token";

/** Stands before a link's target. No wording can hold it. */
export const TARGET = "\uE000";

/** Web addresses, email addresses, bare domains and phone numbers. They are compared letter for letter. */
const ADDRESS =
  /(\uE000?(?:[a-z][a-z0-9+]{1,15}:\/\/[!#-'*-;=?-Z^-z|~]*[\w/=#]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w-])(?:[a-z0-9-]+\.)+[a-z]{2,}(?:\/[\w./?=&%#-]*[\w/])?|(?<![\d:.])\+?\d(?:[ -]?\d){8,}(?![\d:])))/i;
const LETTERS = /\p{sc=Latin}[\p{sc=Latin}\p{M}\d]*|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+/uy;
const PHRASE = /[a-z]+(?:[ -][a-z]+\b){0,3}/y;
const MONTH = "(?:jan|feb|mar|apr|monthofmay|ju[nl]|aug|sep|oct|nov|dec)[a-z]*";
const DAY_OF_MONTH = new RegExp(`(?<=\\d)[a-z]{2}(?= (?:of )?${MONTH})|(?<=${MONTH} \\d+)[a-z]{2}\\b`, "g");
const HAN = /\p{Script=Han}/u;
const MARKS: Record<string, string> = { "、": "&", "&": "and", "—": ",", ",": ",", ":": ":", "(": "(", ")": ")" };
const WORDS = new Intl.Segmenter("zh", { granularity: "word" });

type Read = { token?: Token; length: number };

/** Takes plain text, and spells each figure, qualifier and word one way. */
export function tokenise(text: string): Token[] {
  const names = new Set(text.match(/(?<=[^.!?:\s] ?)\b[A-Z][a-z]\w*/g)?.map((name) => stem(name.toLowerCase())));
  const tokens = text
    .normalize("NFKC")
    .split(ADDRESS)
    .flatMap((part, index) => (index % 2 ? addressToken(part) : scan(spellOut(part))));
  const abbreviations = text.match(/(?<=[(（])[A-Z]{3,}(?=[)）])/g)?.map((one) => stem(one.toLowerCase()));
  const isChinese = HAN.test(text);
  let isNegated = false;
  return tokens.flatMap((token, at): Token | Token[] => {
    isNegated = token.type !== "break" && (isNegated || isOneOf(token, "not without"));
    // "Not any" is a plain "not", while "not all" and "not always" say less than "not" does.
    if (token.key === "any") return isNegated ? [] : { type: "operator", key: "all" };
    if (isNegated && isOneOf(token, "all always")) return { type: "operator", key: `not-${token.key}` };
    if (abbreviations?.includes(token.key)) return { ...token, isSpare: true };
    return names.has(token.key) || (isChinese && token.type === "word" && !token.isHan)
      ? { ...token, isName: true }
      : inContext(tokens, at);
  });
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
    .replace(/\b(?:can't|cannot|won't|shan't)|n't\b/g, " not")
    .replace(/(?<=\b(?:are|were|can|will)) all\b|'s\b|(?<=[a-z] \d\d?(?:st|nd|rd|th)?),(?= \d{4}\b)/g, "")
    .replace(DAY_OF_MONTH, "")
    .replace(/[首初]次/g, "第一次")
    .replace(/'(?:ll|d)\b/g, " would")
    .replace(/'(?:re|ve|m)\b/g, " are")
    .replace(/\bbetween (\S+(?: \S+)?) and\b/g, "from $1 to")
    .replace(
      /(?<=(?:\d|free|once|twice|times|(?:minute|hour|day|night|week|month)s) ?(?:[a-z]+ ){0,2})(?<! (?:for|in|within|after|of|to|and|over|with) )\ban? (?=(?:hour|day|night|week|month|year)\b)/g,
      "per ",
    )
    .replace(/(?<=\d ?\S{0,2} ?)\/ ?(?=(\p{Script=Han})|[a-z]{3})/gu, (_, han?: string) => (han ? "每" : " per "))
    .replace(/[<≤]|[>≥]/g, (sign) => (/[<≤]/.test(sign) ? " up to " : " at least "))
    .replace(/(?<=^|[,.。:在过有击见])以[上下]/g, "下列")
    .replace(/(?<=\d)—+(?=\d)/g, "-")
    .replace(/\s+/g, " ");
}

function scan(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    const { token, length } = readToken(text, at, tokens.at(-1));
    if (token) tokens.push({ ...token, isHan: HAN.test(text.slice(at, at + length)) });
    at += length;
  }
  return tokens;
}

function readToken(text: string, at: number, previous?: Token): Read {
  const character = String.fromCodePoint(text.codePointAt(at) ?? 32);
  if (character === " ") return { length: 1 };
  const figure = readFigure(text, at);
  const known = readKnown(text, at, previous);
  if (figure && figure.length >= (known?.length ?? 0))
    return { token: { type: "figure", key: figure.key }, length: figure.length };
  if (known) return known;
  const word = matchAt(LETTERS, text, at);
  if (word) {
    const token: Token = /\d/.test(word)
      ? { type: "figure", key: `code.name ${word}` }
      : { type: "word", key: stem(word) };
    return { token, length: word.length };
  }
  const { length } = character;
  if (HAN.test(character)) return { token: { type: "word", key: character, pairs: [] }, length };
  if (/[-–~]/.test(character)) return { token: { type: "filler", key: "-" }, length };
  const mark = /[;.!?|。]/.test(character) ? "." : MARKS[character];
  if (mark) return { token: { type: "break", key: mark }, length };
  // A tick, a cross or a sign can say as much as a word.
  return { token: /[\p{S}\p{N}%]/u.test(character) ? { type: "word", key: character } : undefined, length };
}

/** The longest entry of the lexicon that starts here. */
function readKnown(text: string, at: number, previous?: Token): Read | undefined {
  const isHan = HAN.test(text.charAt(at));
  const pieces = isHan ? [...text.slice(at, at + 4)] : (matchAt(PHRASE, text, at)?.split(/[ -]/) ?? []);
  for (let count = pieces.length; count > 0; count--) {
    const phrase = pieces.slice(0, count).join(isHan ? "" : " ");
    const token = lookUp(phrase);
    if (!token) continue;
    const end = at + phrase.length;
    const isTorn = isHan ? token.key !== "not" && tearsWord(text, at, end, previous) : matchAt(/[\dÀ-ɏ]/y, text, end);
    if (!isTorn) return { token, length: phrase.length };
  }
  return undefined;
}

/** 会场 holds no 会 ("will"), and 诊所有 no 所有 ("all"). */
function tearsWord(text: string, at: number, end: number, previous?: Token): boolean {
  const from = Math.max(0, at - 4);
  const { index, segment } = WORDS.segment(text.slice(from, end + 4)).containing(at - from)!;
  const rest = text.slice(end, from + index + segment.length);
  if (from + index < at && previous?.pairs) return end - at === 1 || from + index + segment.length < end;
  return end - at === 1 && rest !== "" && !lookUp(rest) && !readFigure(text, end);
}

/** Some words change their meaning beside a figure, and a Han character is known by its neighbours. */
function inContext(tokens: Token[], at: number): Token | Token[] {
  const [token, previous, next] = [tokens[at]!, tokens[at - 1], tokens[at + 1]];
  if (token.pairs) {
    const pairs = [previous?.pairs && previous.key + token.key, next?.pairs && token.key + next.key];
    return { ...token, pairs: pairs.filter((pair) => pair !== undefined) };
  }
  const isRange = isOneOf(token, "- to until") && previous && next && kindOf(previous) && kindOf(next);
  if (isRange) return [{ type: "filler", key: "to" }, ...daysBetween(previous, next)];
  if (isOneOf(token, "about around")) return next && kindOf(next) ? { type: "operator", key: "roughly" } : [];
  if (token.key === "from" && isOneOf(next, "#money")) return { type: "operator", key: "least" };
  if (token.key === "with" && isOneOf(next, "#day #clock #month")) return { type: "operator", key: "before" };
  return token.key === "-" ? [] : token;
}

function daysBetween(from: Token, to: Token): Token[] {
  const [first, last] = [from, to].map(({ key }) => Number(/^day.week (\d)/.exec(key)?.[1]));
  const length = (last! - first! + 6) % 7 || 0;
  return Array.from({ length }, (_, step) => ({ type: "figure", key: `day.week ${((first! + step) % 7) + 1}` }));
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}
