import { CHINESE } from "./data/chinese";
import { ENGLISH_CUES } from "./data/cues";
import { ENGLISH } from "./data/english";
import type { Examples, IntentName } from "./data/phrase-book";
import { splitMessage } from "./split-message";
import { phrasesIn, vocabularyOf } from "./vocabulary";

export type Example = { name: IntentName; kind: keyof Examples; words: string[] };

const BOOKS = [ENGLISH, CHINESE];

export const VOCABULARY = vocabularyOf(
  BOOKS,
  Object.values({ ...ENGLISH_CUES, subjects: Object.values(ENGLISH_CUES.subjects).join() }).join(),
);

const EXAMPLES = BOOKS.flatMap(({ examples }) =>
  Object.entries(examples).flatMap(([name, kinds]) =>
    Object.entries(kinds).flatMap(([kind, list]) =>
      phrasesIn(list).map((phrase) => ({ name, kind, words: wordsOfExample(phrase) }) as Example),
    ),
  ),
);

const BY_LAST_WORD = new Map<string | undefined, number[]>();
for (const [at, { words }] of EXAMPLES.entries())
  BY_LAST_WORD.set(words.at(-1), [...(BY_LAST_WORD.get(words.at(-1)) ?? []), at]);

/** Those whose words are all present, in the books' order. */
export function examplesAmong(present: Set<string>): Example[] {
  const places = [...present].flatMap((word) => BY_LAST_WORD.get(word) ?? []).sort((one, other) => one - other);
  return places.map((at) => EXAMPLES[at]!).filter(({ words }) => words.every((word) => present.has(word)));
}

/** For a message's parts, joined by spaces. */
export const ASKING_HOW = anyPhraseOf("askingHow");
export const PLAIN = anyPhraseOf("plain", "g");

function anyPhraseOf(list: "askingHow" | "plain", flags?: string): RegExp {
  const phrases = BOOKS.flatMap((book) => phrasesIn(book[list]).map((phrase) => splitMessage(phrase).join(" ")));
  return new RegExp(`(?<=^| )(?:${phrases.join("|")})(?= |$)`, flags);
}

/** Chinese examples are written with spaces, and are not to be cut anywhere else. */
function wordsOfExample(phrase: string): string[] {
  const pieces = /\p{Script=Han}/u.test(phrase) ? phrase.split(" ") : [phrase];
  return [...new Set(pieces.flatMap((piece) => VOCABULARY.wordsOf(splitMessage(piece)).map(({ name }) => name)))];
}
