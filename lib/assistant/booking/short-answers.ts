import { LOCALES } from "@/lib/contracts/locale";
import { bookingWords } from "@/lib/i18n/booking-words";
import { foldText } from "@/lib/search/fold-text";
import { isFiller, refusesContact } from "./phrases";
import { anyOf } from "./scan";

/** "bare" says nothing new: "yes", "that looks right", "no". */
type ShortAnswer = "bare" | "drop" | "resume";

const DROP = anyOf(
  /^(?:(?:no|oh|ok|actually|sorry|please|just|i want to|i d like to|can you|let s) )*(?:cancel|stop|never ?mind|forget|scrap|drop|leave|skip|no thanks|no thank you|not now|no need|(?:i (?:ve |have )?)?changed my mind|(?:i d |i would )?rather not)(?: (?:about|it|that|this|the|my|call|back|callback|booking|request|then|please|thanks|cancel|forget))*$/,
  /^(?:那|还是|先|我|请|帮|想|要)*(?:(?:算了|取消|不用|不要了|不需要|不必了|不约了|不预约了|放弃)(?:这个|我的|回电|预约|请求|吧|了|谢谢| )*)+$/,
);
const NO_CALL =
  /(?:call|ring|phone|contact)(?:ed|ing)?(?: (?:me|us|back|any ?more|after all|again|now|please|then))*\W*$|(?:打|电话?|联[系络]我?)[了吧啦]*$/;
const RESUME = LOCALES.map((locale) => wordsOf(bookingWords[locale].resume));
const LONGEST = 80;

/** The whole message is one of a few answers that mean something only while a booking is under way. */
export function readShortAnswer(message: string): ShortAnswer | null {
  if (message.length > LONGEST) return null;
  const words = wordsOf(message);
  if (RESUME.includes(words) || /^(?:continue|resume|继续)$/.test(words)) return "resume";
  if (DROP.test(words)) return "drop";
  return words && isFiller(words) && !/[?？]|^(?:how|what)/i.test(message) ? "bare" : null;
}

/** Only a refusal of any call drops it: "don't call my office" and "don't call, email me" do not. */
export function dropsBooking(message: string): boolean {
  if (readShortAnswer(message) === "drop") return true;
  const folded = foldText(message);
  return (
    folded.split(/[,.;!。]/).some((clause) => refusesContact(clause) && NO_CALL.test(clause)) &&
    !/[\d@]|\b(?:e-?mail|wechat|text|whatsapp|before|after|until|\w+day|tomorrow)\b|邮|[微短]信|[点天周午]/.test(folded)
  );
}

function wordsOf(message: string): string {
  return foldText(message)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
