const AMOUNT = String.raw`\d(?:[\d,.]*\d)?`;
const CODES = "USD|EUR|GBP|CNY|RMB|HKD|TWD|AUD|CAD|NZD|SGD|CHF|JPY|INR|RM|Rs\\.?|kr";
const SIGN_FIRST = String.raw`(?:\p{Sc}|\b(?:${CODES}))\s?${AMOUNT}`;
const SIGN_LAST = String.raw`(?<![\d,.])${AMOUNT}\s?(?:\p{Sc}(?!\s?\d)|[万千]?元|(?:${CODES}|dollars?|pounds?|euros?|yuan)\b)`;

/** For building other patterns, which need the `u` flag. */
export const PRICE = `(?:${SIGN_FIRST}|${SIGN_LAST})`;

const PRICES = new RegExp(PRICE, "gu");
/** A country code, a trunk 0, a North American area code, or a Chinese mobile or service number. */
const PHONES =
  /(?<![\w.,/-])(?:\+\d|\(?0\d|\(\d{3}\)|[48]00(?!\d{8})|1[3-9]\d(?=[ -]?\d{4}[ -]?\d{4}\b)|(?:1-)?\d{3}(?=[.-]\d{3}[.-]\d{4}))(?:[ ().-]{0,2}\d){6,12}(?![\w:])/g;

/** Nought is what an empty basket costs, and no fact. */
export function pricesIn(text: string): string[] {
  return (/\d/.test(text) ? (text.match(PRICES) ?? []) : []).filter((price) => /[1-9]/.test(price));
}

export function phonesIn(text: string): string[] {
  return (text.match(PHONES) ?? []).filter((phone) => phone.replace(/\D/g, "").length >= 9 && !/^0\.|^0+$/.test(phone));
}

export function hasPrice(text: string): boolean {
  return pricesIn(text).length > 0;
}

export function hasPriceOrPhone(text: string): boolean {
  return hasPrice(text) || phonesIn(text).length > 0;
}
