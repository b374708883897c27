import { ASPECTS, EXPECTED_SHAPES } from "../data/aspects";
import { LIGHT_WORDS, STOP_WORDS } from "../data/function-words";
import { ASKING } from "../data/asking";
import { foldText } from "../fold-text";
import type { Query, QueryWord, Role } from "./query";
import type { SearchIndex } from "../search-index";
import { isHan, splitWords } from "../split-words";
import { indexTermsOf } from "../terms";
import { frequencyOf, type WordFrequency } from "../word-frequency";
import { CODE } from "./word-forms";

const MOST_WORDS = 22;
/** Of a longer message, the questions are read first, then its end and its beginning. */
const CHARACTERS_READ = 700;
const LONGEST_NAME = 6;
const UNLISTED: WordFrequency = { wordClass: "name", zipf: 2.5 };

const CLAUSE = /(?:[^.,;!?。\n]|[.,](?=\w))+[.,;!?。\n]*/g;

/** In "which treaty…" and "what colour…" the noun says what kind the answer is, and the answer seldom repeats it. */
const KIND_ASKED =
  /\b(?:what|which) (?:(?:kind|type|sort)s? of )?([a-z]+)|(?:什么|甚么|何种|哪一?[个些种位项座条家]?)([\u3400-\u9fff]{2})/;
/** In "where is your office?" the noun is only another word for "you". */
const THE_FIRM =
  /\b(?:your|the) (?:company|firm|office|shop|store|studio|clinic|practice|business|agency)(?=\s*(?:[^\w\s]|$|open|close|based|located|found|start|do\b))|(?:你们的?|贵)(?:公司|门?店|诊所|工作室|办公室)/;
const YES_OR_NO = /^\W*(?:(?:and|but|so|also) )?(?:is|are|do|does|can|could|will|would)\b|吗|是否|能否|(.)[不没]\1/;
const DENIAL = /(?<!\b(?:or|if|why) )\b(?:not|never|no longer)\b|(?<!\b(?:i|we) \w{2,5})n['’]t\b/;

/** The index tells where a Chinese name ends. */
export function parseQuery(message: string, index?: SearchIndex): Query {
  const clauses = clausesOf(foldText(message));
  const questions = clauses.filter((clause) => ASKING.test(clause));
  const asked = questions.flatMap((clause) => wordsOf(clause, "asked", index));
  // In "I need a logo, can you help?" the question is in the other clause.
  const restRole = asked.some(({ wordClass }) => wordClass !== "filler") ? "aside" : "asked";
  const rest = clauses
    .filter((clause) => !questions.includes(clause))
    .flatMap((clause) => wordsOf(clause, restRole, index));
  return {
    words: mostTelling([...asked, ...rest]),
    sequence: indexTermsOf(clauses.join(" ")),
    shapes: EXPECTED_SHAPES.find(({ asked }) => questions.some((clause) => asked.test(clause)))?.shapes ?? [],
    isYesOrNo: YES_OR_NO.test(questions.at(-1) ?? ""),
    denies: questions.some((clause) => DENIAL.test(clause)),
  };
}

function clausesOf(folded: string): string[] {
  const clauses = folded.match(CLAUSE) ?? [];
  if (folded.length <= CHARACTERS_READ) return clauses;
  const kept: string[] = [];
  let room = CHARACTERS_READ;
  for (const clause of new Set([...clauses.filter((one) => ASKING.test(one)), ...clauses.slice(-2), ...clauses])) {
    if (room <= 0) break;
    kept.push(clause.length > room ? clause.slice(0, room / 2) + " " + clause.slice(-Math.ceil(room / 2)) : clause);
    room -= clause.length;
  }
  return kept;
}

function wordsOf(clause: string, role: Role, index?: SearchIndex): QueryWord[] {
  const aspects: QueryWord[] = [];
  let rest = clause;
  for (const aspect of ASPECTS) {
    const text = aspect.asked.exec(rest)?.[0];
    if (text === undefined) continue;
    rest = rest.split(aspect.asked).join(" ");
    if (role === "asked")
      aspects.push({ text: text.trim(), role, wordClass: "thing", zipf: 4, aspect, isKind: false, qualifies: false });
  }
  const texts = joinNames(splitWords(joinCodes(rest.replace(THE_FIRM, " "), index)), index);
  const kind = KIND_ASKED.exec(rest)?.slice(1).join("");
  const words: QueryWord[] = [];
  for (const [at, text] of texts.entries()) {
    if (STOP_WORDS.has(text)) continue;
    const { wordClass, zipf } = describe(text);
    const qualifies = at + 1 < texts.length && !STOP_WORDS.has(texts[at + 1]!);
    words.push({ text, role, wordClass, zipf, aspect: undefined, isKind: text === kind, qualifies });
  }
  return words.concat(aspects);
}

/** Where the site has a series of models, a code is one word: "KP-200X" is not nearly "KP-200". */
function joinCodes(text: string, index?: SearchIndex): string {
  return text.replace(CODE, (code, series: string) =>
    index?.idOf(series) === undefined ? code : code.replace("-", ""),
  );
}

/** Joins the loose characters into which a Chinese name that no list has falls apart. */
function joinNames(words: string[], index?: SearchIndex): string[] {
  const joined: string[] = [];
  const isKnown = (at: number): boolean => index?.idOf(words[at - 1]! + words[at]!) !== undefined;
  for (let at = 0, length; at < words.length; at += length) {
    length = 1;
    while (length < LONGEST_NAME && isLoose(words[at]) && isLoose(words[at + length])) {
      if (length > 1 && isKnown(at + length) !== isKnown(at + 1)) break;
      length++;
    }
    joined.push(words.slice(at, at + length).join(""));
  }
  return joined;
}

function isLoose(word = ""): boolean {
  return word.length === 1 && isHan(word) && !STOP_WORDS.has(word) && !LIGHT_WORDS.has(word);
}

function describe(text: string): WordFrequency {
  const listed = frequencyOf(text);
  return LIGHT_WORDS.has(text) ? { wordClass: "filler", zipf: listed?.zipf ?? 5 } : (listed ?? UNLISTED);
}

function mostTelling(words: QueryWord[]): QueryWord[] {
  const seen = new Set<string>();
  const distinct = words.filter(
    ({ text, aspect }) => !seen.has(aspect?.name ?? text) && seen.add(aspect?.name ?? text),
  );
  if (distinct.length <= MOST_WORDS) return distinct;
  const commonness = ({ role, zipf, aspect }: QueryWord): number => (aspect ? 0 : zipf + (role === "asked" ? 0 : 10));
  const kept = new Set(distinct.toSorted((one, other) => commonness(one) - commonness(other)).slice(0, MOST_WORDS));
  return distinct.filter((word) => kept.has(word));
}
