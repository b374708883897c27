import type { Aspect } from "../data/aspects";
import type { Shape } from "./shapes";
import type { WordFrequency } from "../word-frequency";

/**
 * - `asked`: part of the question itself.
 * - `aside`: said beside the question ("We run a bakery. Do you…?").
 * - `subject`: what "it" stands for, from an earlier message.
 * - `context`: from an earlier message, and only good for choosing between equals.
 */
export type Role = "asked" | "aside" | "subject" | "context";

export type QueryWord = WordFrequency & {
  /** Folded. */
  text: string;
  role: Role;
  aspect: Aspect | undefined;
  /** It names the kind of thing that is asked for: "which treaty". */
  isKind: boolean;
  /** The next word follows it with nothing between: the "pro" of "pro plan". */
  qualifies: boolean;
};

export type Query = {
  words: QueryWord[];
  /** The index terms in the order that they were typed. */
  sequence: string[];
  /** The answer should hold one of these, if there are any. */
  shapes: Shape[];
  /** It asks what is not so, which the same words without "not" do not answer. */
  denies: boolean;
  isYesOrNo: boolean;
};

/** Whether the word says what the question is about, and not only what is asked of it. */
export function isTopical({ aspect, wordClass }: QueryWord): boolean {
  return !aspect && wordClass !== "filler";
}
