import { foldText } from "@/lib/search/fold-text";

const DAY =
  "(?:(?:this|next|coming) )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|today|weekend)|(?:this|next) (?:week|month)";
const MONTH = "(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|christmas|easter";
const COUNT = String.raw`(?:\d{1,3}|a|one|two|three|four|five|six|ten)`;
const HAN_COUNT = String.raw`[\d一二两三四五六七八九十半]{1,3}`;
const HAN_DAY = `[今明后][天晚早]|[本这下]?个?(?:周|星期|礼拜)[一二三四五六日天末]|[本这下]个?(?:周|星期|月底?)|[月年]底|(?:${HAN_COUNT}月)?${HAN_COUNT}[日号]|${HAN_COUNT}月|春节|国庆|过年|[年节](?=前)`;

/** Figures and dates differ in every message, so each kind is one word. */
const SHAPES = Object.entries({
  deadline: String.raw`\b(?:by|before|in time for) (?:the )?(?:end of (?:the )?(?:\w+)|${DAY}|(?:\d\d?(?:st|nd|rd|th)? (?:of )?)?(?:${MONTH})|\d\d?(?:st|nd|rd|th))\b|\b(?:within|in) ${COUNT} (?:working )?(?:hours?|days?|weeks?|months?)\b|(?:${HAN_DAY})[之以]?[前内]|${HAN_COUNT}个?(?:天|周|星期|月|小时)[之以]?内`,
  percent: String.raw`\b\d\d? ?(?:%|percent|per cent) (?:off|discount)|[$£€]\d{1,6} off|(?:打个?)?[\d一二三四五六七八九.]{1,3}折`,
  amount: String.raw`\p{Sc} ?\d[\d,.]{0,9}k?|\d[\d,.]{0,9} ?[千万]?[元块]`,
  quantity: String.raw`\b\d{2,6} ?(?:units|pieces|pcs|copies|seats|licen[cs]es|boxes|sets)\b|\d{2,6} ?[件套台份箱]`,
  day: String.raw`\b(?:${DAY})\b|${HAN_DAY}`,
  contact: String.raw`\b[\w.+-]{1,64}@[\w.-]+|\+?\b\d(?:[ -]?\d){9,13}\b`,
  reference: String.raw`\b[a-z]{0,4}-?\d{5,}\b|#\d{3,}`,
}).map(([name, source]) => [` _${name} `, new RegExp(source, "gu")] as const);

/** English words, Han characters one by one, and shapes. */
export function splitMessage(text: string): string[] {
  const plain = foldText(text)
    .replace(/\b(i|we)['’]d\b/g, "$1 would")
    .replace(/['’_]/g, "")
    .replace(/\s+/g, " ");
  const shaped = SHAPES.reduce((rest, [name, shape]) => rest.replace(shape, name), plain);
  return shaped.match(/_?[a-z]+|\d+|\p{Script=Han}/gu) ?? [];
}
