import { LOCALES } from "@/lib/contracts/locale";
import { bookingWords } from "@/lib/i18n/booking-words";
import { foldText } from "@/lib/search/fold-text";
import { refusesContact } from "./phrases";
import { anyOf } from "./scan";

type ShortAnswer = "yes" | "no" | "drop" | "resume";

const YES = anyOf(
  /^(?:(?:yes|yeah|yep|yup|y|ok|okay|sure|fine|good|great|perfect|correct|right|confirm(?:ed)?|please|thanks|thank you|go ahead|do it|(?:send|submit|book)(?: it)?|(?:that ?s|that is|looks|sounds|all) (?:right|fine|good|correct|great)|that works) ?)+$/,
  /^(?:(?:可以|好的?|行|是的?|对的?|嗯|没问题|没错|确[认定]|同意|就这样|提交|发送|谢谢|ok)[啊呀吧了]? ?)+$/,
);
const NO = /^(?:no|nope|wrong|(?:that ?s|that is) (?:wrong|not right)|不|不对|不是|不行|错了)$/;
const DROP = anyOf(
  /^(?:(?:no|oh|ok|actually|sorry|please|just|i want to|i d like to|can you|let s) )*(?:cancel|stop|never ?mind|forget|scrap|drop|leave|skip|no thanks|no thank you|not now|no need|(?:i (?:ve |have )?)?changed my mind|(?:i d |i would )?rather not)(?: (?:about|it|that|this|the|my|call|back|callback|booking|request|then|please|thanks|cancel|forget))*$/,
  /^(?:那|还是|先|我|请|帮|想|要)*(?:(?:算了|取消|不用|不要了|不需要|不必了|不约了|不预约了|放弃)(?:这个|我的|回电|预约|请求|吧|了|谢谢| )*)+$/,
);
const RESUME = LOCALES.map((locale) => wordsOf(bookingWords[locale].resume));
const LONGEST = 80;

/** The whole message is one of a few answers that mean something only while a booking is under way. */
export function readShortAnswer(message: string): ShortAnswer | null {
  if (message.length > LONGEST) return null;
  const words = wordsOf(message);
  if (RESUME.includes(words) || /^(?:continue|resume|继续)$/.test(words)) return "resume";
  if (DROP.test(words)) return "drop";
  if (NO.test(words)) return "no";
  return YES.test(words) ? "yes" : null;
}

/** "Don't call, email me at …" changes the contact, and drops nothing. */
export function dropsBooking(message: string): boolean {
  if (readShortAnswer(message) === "drop") return true;
  const folded = foldText(message);
  return (
    refusesContact(folded) &&
    !/[\d@]|\b(?:e-?mail|wechat|before|after|until|\w+day|tomorrow)\b|邮|微信|[点天周午]/.test(folded)
  );
}

function wordsOf(message: string): string {
  return foldText(message)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
