import { LRUCache } from "lru-cache";
import type { Locale } from "@/lib/contracts/locale";
import { normaliseContact, WECHAT_ID, WECHAT_LABEL } from "./normalise-contact";
import { readPhone } from "./read-phone";
import { EXTENSION, INVISIBLE, NOTE, plainInPlace, withExtension } from "./spelling";

/** Where a text holds something shaped like a contact. `contact` is null when it cannot be read as one. */
export type ContactMention = { contact: string | null; start: number; end: number };

const EMAIL = /(?<![\w.%+-])\w[\w.%+'-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)*/g;
const WECHAT = new RegExp(String.raw`(?<![a-z])${WECHAT_LABEL}(${WECHAT_ID})(?![\w@-])`, "g");
const DIGITS = new RegExp(
  String.raw`(?<![\w+])(\(?\+?\(?\d[\d ().\p{Pd}]{4,60}\d)(?:${EXTENSION})?(?![a-z\d])(?:[ ,]*${NOTE})?`,
  "gu",
);

/** A text with more runs of digits than twice this is a list, and a contact in it stands at one end. */
const RUNS_AT_EACH_END = 10;
/** From the shortest national number to the longest with "00" before it. */
const PHONE_DIGITS = { least: 4, most: 18 };

/** Several readers ask of one message within its turn. */
const justRead = new LRUCache<string, ContactMention[]>({ max: 16, ttl: 1_000 });

const NOT_PHONES = new RegExp(
  [
    String.raw`(?:https?://|www\.)[!-~]+`,
    String.raw`(?<![\d+][./-]?)(?:(?:19|20)\d\d[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:19|20)\d\d)(?![./-]?\d)`,
    String.raw`(?<!\d)(?:\d\d?:\d\d|\d\d?/\d\d?(?!\d)|20\d\d ?年)`,
    String.raw`(?<!\d)\d\d?(?:[.-]\d\d?)? ?(?:[ap]\.?m\b|st\b|nd\b|rd\b|th\b|[点點月日])`,
  ].join("|"),
  "g",
);
const CODE_OR_PRICE_BEFORE =
  /(?:[$£€¥#]|\b(?:order|invoice|tracking|ticket|ref|reference|account|serial|code|isbn|sku|id|qq|budget|usd|gbp|eur|rmb)\b(?: ?(?:number|no\.?|id|of))?|订单|訂單|[单單编編账帳卡证證][号號]|[预預]算|[验驗][证證][码碼])\s*(?:is|[是为為])?[\s:#]*$/;
const PRICE_AFTER = /^\s*(?:[元块塊万萬%€]|美[元金]|(?:dollars|pounds|euros|yuan|usd|gbp|eur|rmb)\b)/;

/** The normalised contacts in a sentence, in order. Dates, prices and order numbers are not taken for phones. */
export function findContacts(text: string, phoneRegion: string, locale?: Locale): string[] {
  return [...new Set(locateContacts(text, phoneRegion, locale).flatMap(({ contact }) => contact ?? []))];
}

/** Invisible characters are read past, and the places are those in `text` as it was written. */
export function locateContacts(text: string, phoneRegion: string, locale?: Locale): ContactMention[] {
  const visible = text.replace(INVISIBLE, "");
  const key = `${phoneRegion} ${locale} ${visible}`;
  const mentions = justRead.get(key) ?? locateVisible(visible, phoneRegion, locale);
  justRead.set(key, mentions);
  const hidden = [...text.matchAll(INVISIBLE)];
  const placeOf = (at: number): number =>
    hidden.reduce((place, { 0: mark, index }) => (index <= place ? place + mark.length : place), at);
  return mentions.map(({ contact, start, end }) => ({ contact, start: placeOf(start), end: placeOf(end) }));
}

function locateVisible(text: string, phoneRegion: string, locale?: Locale): ContactMention[] {
  const mentions: ContactMention[] = [];
  const take = (start: number, found: string, contact: string | null): string => {
    mentions.push({ contact, start, end: start + found.length });
    return blank(found);
  };
  const rest = plainInPlace(text)
    .replace(EMAIL, (found, start: number) => take(start, found, normaliseContact(found, phoneRegion)))
    .replace(WECHAT, (found, id: string, start: number) =>
      isWechatId(found, id, text.slice(start + found.length), start === 0) ? take(start, found, `wechat:${id}`) : found,
    )
    .replace(NOT_PHONES, blank);
  const runs = [...rest.matchAll(DIGITS)];
  runs.splice(RUNS_AT_EACH_END, runs.length - 2 * RUNS_AT_EACH_END);
  for (const { 0: whole, 1: run = "", 2: extension, index } of runs) {
    const before = rest.slice(Math.max(0, index - 30), index);
    if (CODE_OR_PRICE_BEFORE.test(before) || PRICE_AFTER.test(rest.slice(index + run.length))) continue;
    for (const phone of phonesIn(run, index, (digits) => readPhone(digits, phoneRegion, locale))) {
      const extended = { ...phone, contact: withExtension(phone.contact, extension), end: index + whole.length };
      mentions.push(phone.end === index + run.length ? extended : phone);
    }
  }
  return mentions.sort((one, other) => one.start - other.start);
}

/** "WeChat pay" and "WeChat is fine" name no one: a plain word is an ID only when it is introduced as one. */
function isWechatId(found: string, id: string, after: string, isFirst: boolean): boolean {
  if (
    /^(?:pay|app|mini|api|sdk|h5|payments?|account|support|group|fine|okay|best|better|good|preferred|please|only|too)$/.test(
      id,
    )
  )
    return false;
  if (/[\d_]/.test(id) || /:|[号號]|\bid\b/.test(found)) return true;
  return (
    id.length >= 6 && /^\s*(?:$|[,.，。\p{Script=Han}])/u.test(after) && (isFirst || /微信|\bis\b|^[wv]x/.test(found))
  );
}

/** A run of digits may be one number, two, or a number beside a day or an hour. */
function phonesIn(run: string, start: number, read: (digits: string) => string | null): ContactMention[] {
  const mention = (from: number, to: number): ContactMention => ({
    contact: isPhoneSized(run.slice(from, to)) ? read(run.slice(from, to)) : null,
    start: start + from,
    end: start + to,
  });
  const whole = mention(0, run.length);
  if (whole.contact) return [whole];
  for (const { 0: gap, index } of run.matchAll(/[.\p{Pd}]? +(?:\p{Pd} +)?/gu)) {
    if (![run.slice(0, index), run.slice(index + gap.length)].every((half) => half.length <= 2 || isPhoneSized(half)))
      continue;
    const halves = [mention(0, index), mention(index + gap.length, run.length)];
    const phones = halves.filter((half) => half.contact);
    if (phones.length > 0 && halves.every((half) => half.contact || half.end - half.start <= 2)) return phones;
  }
  return run.replace(/\D/g, "").length >= 7 ? [whole] : [];
}

function isPhoneSized(run: string): boolean {
  const { length } = run.replace(/\D/g, "");
  return length >= PHONE_DIGITS.least && length <= PHONE_DIGITS.most;
}

function blank(found: string): string {
  return "|".repeat(found.length);
}
