import type { Locale } from "@/lib/contracts/locale";
import { readPhone } from "./read-phone";
import { EXTENSION, INVISIBLE, NOTE, withExtension } from "./spelling";

const LONGEST_CONTACT = 254;
const EMAIL = /^[\p{L}\p{N}_%+'&=#$-]+(?:\.[\p{L}\p{N}_%+'&=#$-]+)*@(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+$/u;
const LABEL = /^(?:mailto|e-?mail|tel|phone|mobile|(?:电话|電話|手机|手機)(?:号码?|號碼?)?|邮箱|郵箱)\s*:?\s*/;

/** What stands before a WeChat ID, in lower case: "wechat:", "my WeChat ID is", "微信号是", "vx". */
export const WECHAT_LABEL = String.raw`(?:(?:we ?chat|weixin|wx|vx)(?![a-z\d_])|微信)\s*(?:[号號][码碼]?|id(?![a-z\d_]))?\s*(?:is\s|[是为為])?\s*:?\s*`;
export const WECHAT_ID = String.raw`(?:[a-z_][a-z\d_-]{2,31}|\d{5,15})`;
const WECHAT = new RegExp(`^${WECHAT_LABEL}(${WECHAT_ID})$`);
const NOTE_AT_AN_END = new RegExp(String.raw`^${NOTE}[\s:,]*(?=[\d(+])|[\s,/]*${NOTE}$`, "g");
const EXTENDED = new RegExp(`^(.*?)(?:${EXTENSION})?$`, "s");

/** An email in lower case, a phone number in E.164 with any " ext. 214", or "wechat:id"; else null. */
export function normaliseContact(typed: string, phoneRegion: string, locale?: Locale): string | null {
  const whole = typed.normalize("NFKC").replace(INVISIBLE, "").trim().toLowerCase();
  if (whole.length > LONGEST_CONTACT) return null;
  const plain = whole.replace(NOTE_AT_AN_END, "");
  if (plain.includes("@")) return readEmail(plain);
  const wechat = WECHAT.exec(plain);
  if (wechat) return `wechat:${wechat[1]}`;
  const [, number = "", extension] = EXTENDED.exec(plain.replace(LABEL, "")) ?? [];
  return withExtension(readPhone(number, phoneRegion, locale), extension);
}

function readEmail(plain: string): string | null {
  const address = (/<(.+)>$/.exec(plain)?.[1] ?? plain)
    .replace(/^(?:mailto|e-?mail|邮箱|郵箱)\s*:\s*/, "")
    .replaceAll("。", ".");
  return EMAIL.test(address) ? address : null;
}
