import type { HandoffReason } from "@/lib/contracts/trace";

/** What only a person can settle, or a wish to be contacted. */
export type IntentName = Exclude<HandoffReason, "budget" | "error"> | "call-back";

/**
 * Phrases are separated by commas or line breaks, and their words by spaces. A word stands for all of its synonyms.
 * An example fits when its words are close together in the message.
 */
export type Examples = {
  /** The visitor's own case, whatever the site has written. */
  own?: string;
  /** The same, but only when the message says nothing else: "can I get a discount", not "a student discount". */
  ownWhenAlone?: string;
  /** The site's word on it is an answer. Without one, it is for a person. */
  general?: string;
  /** The same, for words with other meanings: they count only in a terse message. */
  generalWhenTerse?: string;
};

export type PhraseBook = {
  /** One group a line. A phrase belongs to one group at most, and the longest phrase wins. */
  synonyms: string;
  /** Words that carry nothing here. Visitors leave them out, so examples are matched without them. */
  fillers: string;
  examples: Record<IntentName, Examples>;
  /** Counter-examples: these exact words mean none of the intents. */
  plain: string;
  /** With these exact words, a sentence asks how things work, and is not yet the visitor's own case. */
  askingHow: string;
};
