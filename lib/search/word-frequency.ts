import { sharedInstance } from "@/lib/config/shared-instance";
import chineseWords from "./generated/chinese-words.json";
import englishWords from "./generated/english-words.json";

export type WordClass = "name" | "thing" | "action" | "quality" | "filler";

/** `zipf` is log10 of a word's uses per billion: 7 for "the", 4 for "dentist". */
export type WordFrequency = { wordClass: WordClass; zipf: number };

const FREQUENCIES = sharedInstance("word-frequencies", () => {
  const frequencies = new Map<string, WordFrequency>();
  for (const [group, words] of [...Object.entries(englishWords), ...Object.entries(chineseWords)]) {
    const [wordClass, zipf] = group.split(" ");
    const frequency = { wordClass: wordClass as WordClass, zipf: Number(zipf) };
    for (const word of words.split(" ")) frequencies.set(word, frequency);
  }
  return frequencies;
});

/** How common a folded word is in the language at large. A site of five pages cannot tell us that. */
export function frequencyOf(word: string): WordFrequency | undefined {
  return FREQUENCIES.get(word);
}
