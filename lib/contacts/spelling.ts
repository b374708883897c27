// The patterns read text that is lower case and half width.

/** A copied contact often holds direction marks, joiners or soft hyphens. */
export const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Its one group is the extension's digits. */
export const EXTENSION = String.raw`[ ,(]*(?:ext(?:n|ension)?\.?|x|#|;ext=|[转轉]接?(?:分[机機])?|分[机機][号號]?|[内內][线線])[ :]*(\d{1,6})\)?`;

const KIND_OF_LINE = String.raw`we ?chat|weixin|[wv]x|whats ?app|mobile|cell|landline|work|home|office|personal|微信|同[号號]|手[机機]|座[机機]|[电電][话話]|[办辦]公|本人`;
const SAME_ON_WECHAT = String.raw`(?:手[机機]|[电電][话話])?(?:(?:微信|[wv]x?)[号號]?也?同(?:手[机機])?[号號步]?[码碼]?|同(?:微信|[wv]x)[号號]?)`;

/** Says what kind of line a number is, and is no part of it: "(mobile)", "微信同号". */
export const NOTE = String.raw`(?:[(\[【](?=[^)\]】]{0,24}(?:${KIND_OF_LINE}))[^\d@()\[\]【】]{1,30}[)\]】]|${SAME_ON_WECHAT})`;

export function withExtension(phone: string | null, extension: string | undefined): string | null {
  return phone && extension ? `${phone} ext. ${extension}` : phone;
}

/** Lower case and half width, with every character left at its index. */
export function plainInPlace(text: string): string {
  return text.replace(/[^a-z\d ]/gu, (character) => {
    const plain = character === "’" ? "'" : character.normalize("NFKC").toLowerCase();
    return plain.length === character.length ? plain : character;
  });
}
