import { holdsOnlySmallWords, introducedName, withoutIntroduction } from "./small-words";
import { INVISIBLE, plainInPlace } from "./spelling";
import { type AttributedMention, attributeContacts, type Writer } from "./whose-contact";

export type GivenContact = {
  contact: string;
  name?: string;
  /** The message says nothing else. */
  isAlone: boolean;
};

const RULED_OUT = /(?:\bnot|instead of|rather than|不是)\s*$/i;

/** The contact that a message gives as its writer's own. One that it only mentions is nobody's. */
export function givenContact(text: string, writer: Writer): GivenContact | null {
  const mentions = attributeContacts(text, writer);
  const contact = mentions.find((mention) => mention.whose === "theirs" && stands(mention, text))?.contact;
  if (!contact) return null;
  const rest = mentions.reduceRight((left, { start, end }) => `${left.slice(0, start)},${left.slice(end)}`, text);
  return { contact, name: introducedName(rest), isAlone: holdsOnlySmallWords(plainInPlace(withoutIntroduction(rest))) };
}

/** It can be read, and is not the A of "not A, it's B". */
export function stands({ contact, start }: AttributedMention, text: string): boolean {
  return contact !== null && !RULED_OUT.test(text.slice(Math.max(0, start - 20), start));
}

const ID_SHAPE = /(?<![\w@./-])[a-z](?=[a-z-]*[\d_])[\w-]{5,19}(?![\w@/-]|\.\w)/i;
const REFERENCE = /^(?:[A-Z\d_-]+$|(?:[Oo]rd|[Ii]nv|[Rr]ef|[Ss]ku)(?:er|oice)?[\d_-])/;

/**
 * A WeChat ID with no label, as the whole of a message. Without an underscore it could as well be a product's name,
 * so it then counts only in answer to a request for a contact.
 */
export function bareWechatId(text: string, wasAsked: boolean): GivenContact | null {
  const plain = text.normalize("NFKC").replace(INVISIBLE, "");
  const id = ID_SHAPE.exec(plain)?.[0];
  if (!id || REFERENCE.test(id) || !(wasAsked || id.includes("_")) || plain.includes("?")) return null;
  const rest = plain.replace(id, ",");
  if (!holdsOnlySmallWords(plainInPlace(withoutIntroduction(rest)))) return null;
  return { contact: `wechat:${id.toLowerCase()}`, name: introducedName(rest), isAlone: true };
}
