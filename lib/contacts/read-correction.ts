import { givenContact, stands } from "./given-contact";
import { KIND } from "./small-words";
import { plainInPlace } from "./spelling";
import { attributeContacts, type Writer } from "./whose-contact";

const ADMITS_A_SLIP = new RegExp(
  [
    String.raw`\b(?:typo|mis-?(?:typed|spel\w+|take)|meant|correction|should (?:be|read|have been)|(?:wrong|incorrect|correct|right) (?:${KIND}|one|digit))\b`,
    String.raw`\b(?:${KIND}|that|it)\b(?: [\w']+){0,3}(?:'s| is| was)? (?:wrong|incorrect|incorrectly)\b|\b(?:missed|left out|forgot|dropped) (?:an?|one|the) (?:letter|digit|dot)`,
    String.raw`[打写寫输填留发给说弄搞][错錯]|(?:${KIND})(?:[错錯]了|不对|有误)|更正|正确的|应该是|[少多漏][打写]?了一?[个位]`,
  ].join("|"),
);
const THINKS_AGAIN =
  /^\W*(?:sorry|apologies|w?h?oops|actually|wait|no)\b|\b(?:instead|not|change|update)\b|抱歉|不好意思|不对|不是|[改换][成为一]/;
const ADDS_ANOTHER = /\b(?:also|too|as well|other|another|second|alternative(?:ly)?)\b|也可以|另外|另一个|备用|还有/;

/**
 * The contact that a message puts in the place of `earlier`, or null. Just after `earlier` was read back to the
 * writer, another of its kind needs no words to be a correction.
 */
export function readCorrection(text: string, earlier: string, writer: Writer, wasReadBack = false): string | null {
  const candidates = attributeContacts(text, writer).filter(
    (mention) => mention.contact !== earlier && stands(mention, text),
  );
  const theirs = candidates.find(({ whose }) => whose === "theirs")?.contact;
  const contact = theirs ?? candidates.find(({ whose }) => whose === "unclear")?.contact;
  if (!contact) return null;
  const words = plainInPlace(
    candidates.reduceRight((left, { start, end }) => `${left.slice(0, start)},${left.slice(end)}`, text),
  );
  if (ADMITS_A_SLIP.test(words) && (theirs || wasReadBack || isSameKind(contact, earlier))) return contact;
  if (!isSameKind(contact, earlier) || ADDS_ANOTHER.test(words)) return null;
  if (THINKS_AGAIN.test(words)) return theirs || (wasReadBack && isNearMiss(contact, earlier)) ? contact : null;
  return wasReadBack && givenContact(text, writer)?.isAlone ? contact : null;
}

export function isSameKind(one: string, other: string): boolean {
  return kindOf(one) === kindOf(other);
}

/** They differ in one place, by two characters at most. */
export function isNearMiss(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return Math.max(one.length, other.length) - head - tail <= 2;
}

function kindOf(contact: string): "email" | "phone" | "wechat" {
  return contact.includes("@") ? "email" : contact.startsWith("+") ? "phone" : "wechat";
}
