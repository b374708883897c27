import { anyOf } from "./any-of";

// Each of these is tested against folded text.

/** A pronoun that stands for something said before. The "it" of "is it possible to" stands for nothing. */
export const POINTS_BACK = anyOf(
  /\b(?:its|they|them|their|he|him|his|she|her|those|these|(?:that|this|which) one)\b/,
  /\bit\b(?! (?:possible|ok|okay|safe|true|necessary|(?:take|cost|be) for|\w+ (?:to|if))\b)/,
  /\b(?:that|this|(?<!\b(?:is|are|was|were|hi|hello|hey) )there)\W*$/,
  /\b(?:is|does|do|did|was|will|would|can|of|for|about) (?:that|this)\b/,
  /(?<!其)[它他她]|(?<!你们)[这那](?:个|些|里|儿|边|种|款|项|家)|[此该](?!怎)|里面/,
);

/** In "Can I return a lamp if it is faulty?" the message itself says what "it" is. */
export const OWN_ANTECEDENT =
  /\b(?:a|an|my|our|the) \w+(?: \w+){0,4},? (?:if|when|once|before|after|and|but|because)\b.*\b(?:it|they|them)\b/;

/** A question that is only a new subject for the last one. */
export const ELLIPSIS = anyOf(
  /^\W*(?:(?:ok(?:ay)?|thanks|great|so|and|but)\W+)*(?:(?:what|how) about|what if|same for)\b/,
  /^\W*(?:(?:ok(?:ay)?|thanks|great)\W+)*and\b(?!,? (?:what|how|when|where|who|why|which|is|are|do|does|can|will)\b)/,
  /(?:^|[,。!])(?:(?![什怎哪几多谁啥吗])[^,。!]){1,14}呢[?。!\s]*$/,
);

export const OF_THE_FIRM = /\byour\b|你们的|贵[司店]/;
export const TO_THE_FIRM = /\byou\b(?! (?:know|tell))|你们|[你您]家/;
