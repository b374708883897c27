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

export const EXAMPLES = BOOKS.flatMap(({ examples }) =>
  Object.entries(examples).flatMap(([name, kinds]) =>
    Object.entries(kinds).flatMap(([kind, list]) =>
      phrasesIn(list).map((phrase) => ({ name, kind, words: wordsOfExample(phrase) }) as Example),
    ),
  ),
);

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
