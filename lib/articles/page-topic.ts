/** The pages that nearly every firm has, by the words that name them in an address or a title. */
const TOPICS = {
  legal:
    /\b(privacy|cookies?|terms|conditions of|legal$|disclaimer|imprint|polic(y|ies)|licen[cs]e|conduct|accessibility)\b|隐私|条款|声明|协议|准则/,
  contact:
    /\b(contacts?|contactus|visit|find us|directions|locations?|hours|opening|lianxi\w*|lxwm)\b|联系|地址|交通|营业时间/,
  prices:
    /\b(prices?|pricing|fees?|rates|tariffs?|membership|tickets|registration|shoufei\w*)\b|价格|收费|费用|定价|价目|报名/,
  services:
    /\b(services?|products?|treatments?|facilities|practice areas?|what we do|menu|hire|fuwu\w*|yewu\w*)\b|服务|业务|产品/,
  faq: /\b(faqs?|questions)\b|常见问题|问答/,
  about: /\b(about|aboutus|team|people|staff|careers|history|who we are|guanyu\w*|gywm)\b|关于|简介|团队/,
};
export type Topic = keyof typeof TOPICS;

const MOST_WORDS = 4;

/** A longer name is a headline that happens to use the word. */
export function topicOf(name: string): Topic | undefined {
  if (wordCount(name) > MOST_WORDS) return undefined;
  const words = name.toLowerCase().replace(/[-_]+/g, " ");
  return (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].test(words));
}

/** Two Chinese characters count as a word. */
export function wordCount(name: string): number {
  return name.match(/\p{sc=Han}{1,2}|[^\p{sc=Han}\s\p{P}\p{S}]+/gu)?.length ?? 0;
}
