import { anyOf } from "./scan";

// Each of these reads folded text: lower case, half width and simplified.

export const ASKS = anyOf(
  /\b(?:call|ring|phone|contact|reach|e-?mail|text|message|whatsapp|wechat|add|catch|try) (?:me|us)\b/,
  /\b(?:get back to|get hold of|(?:get|be) in touch with|reach out to|write to|follow up with) (?:me|us)\b/,
  /\bcall(?:ed)?[ -]?back\b|\b(?:a|another|phone|quick|short|intro|consultation) (?:call|ring|buzz|chat)\b/,
  /\bbe (?:contacted|called|reached|phoned)\b|\b(?:get|be) in touch\b|\b(?:talk|speak|chat) (?:to|with)\b(?: (?:an?|the|your) \w+)?/,
  /\b(?:please|you|someone|somebody|we) (?:can |could )?(?:call|ring|phone|talk|speak)\b|^\W*(?:call|ring)\b/,
  /\bi(?:'m| am|'ll be) (?:free|available|reachable)\b/,
  /联[系络](?:一下|下)?我|[跟和与]我联[系络]|(?<=请.{0,12})联[系络]|给我(?:打|回|来|发)|打给我|打我|加我|找我|回我/,
  /回个?电|回拨|[打来]个?电话|致电|通个?电?话|电话(?:里|上)?(?:沟通|聊|联系|谈|说|咨询)|打过来/,
);
const REFUSES = anyOf(
  /\b(?:don'?t|do not|never|no need to|no need for|stop|not want(?: to be)?) (?:\w+ ){0,3}?(?:call|ring|phon|contact)/,
  /(?:不要|不用|不必|无需|不需要|不想|别)再?(?:给我|跟我)?(?:打|回电|联[系络]|来电)/,
);
const ABOUT_CALLS =
  /^\W*(?:how (?!about)|what (?!about)|why|when|do you|does|did|is there)\b|怎么(?!样)|如何|为什么|是什么/;

const QUESTION = anyOf(
  /\?|^\W*(?:what|how|why|when|where|who|which|do|does|did|is|are|can|could|will|would|tell me)\b/,
  /吗|呢|什么(?!时[间候]都)|怎么|如何|多少|多久|哪(?!天都)|几点(?!都)|是否|有没有|能不能|请问/,
);

const CORRECTION = anyOf(
  /^\W*(?:no|nope|sorry|oops|wait)\b|\b(?:actually|instead|rather|meant|wrong|typo|correction|change|switch|move|push|(?:bit|little) (?:earl|lat)\w+|make (?:it|that))\b/,
  /^\W*(?:any chance|how about|(?:could|can) (?:we|it)|would (?!you|i\b))|^\W*不[,对是行]|[改换]|错了|还是|抱歉|不好意思|推迟|提前|[早晚]一?[点些]/,
);

const FILLER = new RegExp(
  anyOf(
    String.raw`\b(?:${[
      "a an the my our me us i im it its is are am be would will can could should do does have you we someone somebody",
      "s m d ll please pls thanks thank ok okay yes yeah yep sure no nope sorry oops wait oh well hmm um hi hello hey",
      "actually instead rather better make change move switch that this then to on at in by for from of and but so",
      "about around how what let lets say maybe perhaps just like want need prefer work works suits suit fine good great",
      "best perfect cool free available time day number phone mobile cell tel email e mail address wechat whatsapp id",
      "contact reach call back ring use try here new wrong right correct meant mean sometime some any too also book",
      "name as if possible with via ideally preferably go cheers one talk speak chat ask give get push put bring",
      "shift reschedule same easier convenient much really chance possibly there all",
      "y yup look looks sound sounds confirm confirmed ahead send submit",
    ]
      .join(" ")
      .replaceAll(" ", "|")})\b`,
    /[能行好可]不[能行好可]以?|要不|不如|^\W*不(?=,|$)|顾问|同事|客服|工作人员|安排|合适|没错|确[认定]|同意|这样|提交|发送/,
    /[改换挪调][成到为在]?|不好意思|不[对是行]|没问题|[打写说]?错了|抱歉|谢谢|多谢|麻烦|你好|您好|可以|方便|有空|最好|比较|希望|应该|还是|大概|大约/,
    /电话|手机|号码|邮箱|邮件|微信|联[系络](?:方式)?|时间|时候|[不没]变|预?约|怎么样|如何|一下|那么|这个/,
    /[我你您们的是在就吧啊呀呢哦嗯好行都吗了请给号帮那要想用也把再能打让人个电更]/,
  ),
  "g",
);
/** Made of filler, yet questions about the firm. */
const ASKS_ABOUT_US = /\b(?:you work|are you|what (?:time|day)|do you (?:do|have) an?)\b|你们.*在吗/;

/** Words that bear on a time, and that no reader of times has taken. */
const TIME_HINT = anyOf(
  /\b(?:after|before|until|till|except|unless|past|later|earlier|sooner|(?:when|once) (?:i|my|we)|time ?zone|fortnight|weeks?|months?|holidays?)\b|\w time\W*$/,
  /[之以节年][前后]|除了|[早晚]一?[点些]|差.{1,3}[刻分]|月[初中底]|推迟|提前|时区|.时间\s*$/,
);

const APPOINTMENT = anyOf(
  /\b(?:appointment|reservation|reserve|schedule|come in|a visit|a slot)\b|\bbook(?:ing)? (?:me|an?|my|the|in|for)\b/,
  /预[约订定](?!回电)|挂号|[想要]约|约个|到店|上门/,
);

/** The visitor asks to be contacted, as against asking how that works, or asking not to be. */
export function asksForContact(folded: string): boolean {
  return ASKS.test(folded) && !REFUSES.test(folded) && !ABOUT_CALLS.test(folded);
}

export function refusesContact(folded: string): boolean {
  return REFUSES.test(folded);
}

export function isQuestion(folded: string): boolean {
  return QUESTION.test(folded);
}

export function isCorrection(folded: string): boolean {
  return CORRECTION.test(folded);
}

/** Nothing is said here but the small words that carry a detail: "how about …", "my number is …". */
export function isFiller(folded: string): boolean {
  return !ASKS_ABOUT_US.test(folded) && !/[\p{L}\d]/u.test(folded.replace(FILLER, ""));
}

export function hintsAtTime(rest: string): boolean {
  return TIME_HINT.test(rest) && !isFiller(rest);
}

/** Five words, or ten Chinese characters. */
export function isShort(folded: string): boolean {
  return (folded.match(/[\w']+|\p{L}{1,2}/gu) ?? []).length <= 5;
}

export function wishesAppointment(folded: string): boolean {
  return APPOINTMENT.test(folded) && !ASKS.test(folded);
}

/** Tells "my number is …" from "is … your number?". */
export function speaksOfSelf(text: string): boolean {
  return /\b(?:my|me|i'm|i am)\b|我(?![们們])/i.test(text);
}
