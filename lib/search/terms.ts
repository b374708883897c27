import { stemmer } from "stemmer";
import { foldText } from "./fold-text";

export function termsOf(text: string): string[] {
  return [...new Intl.Segmenter("zh", { granularity: "word" }).segment(foldText(text))]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => stemmer(segment));
}
