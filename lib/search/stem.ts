import { stemmer } from "stemmer";
import { IRREGULAR_FORMS } from "./data/function-words";

const CACHED_WORDS = 50_000;
const stems = new Map<string, string>();

/** The stem of a folded English word. British and American spellings share one. */
export function stem(word: string): string {
  let known = stems.get(word);
  if (known === undefined) {
    if (stems.size >= CACHED_WORDS) stems.clear();
    stems.set(word, (known = stemmer(IRREGULAR_FORMS.get(word) ?? american(word))));
  }
  return known;
}

function american(word: string): string {
  return word
    .replace(/(?<=\w{3})is(?=(?:e[ds]?|ing|ations?)$)/, "iz")
    .replace(/(?<=\w{3})our(?=(?:s|ed|ing|ites?)?$)/, "or");
}
