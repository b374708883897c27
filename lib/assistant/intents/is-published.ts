import { foldText } from "@/lib/search/fold-text";
import type { Article } from "@/lib/search/library";
import type { IntentName } from "./data/phrase-book";
import type { Intent } from "./match-examples";

/** What a text must mention to be the site's word on each subject. */
const SIGNS: Partial<Record<IntentName, RegExp>> = {
  price:
    /\p{Sc} ?\d|\d[\d,.]* ?(?:k|m|million|billion|万|亿|千|百)? ?(?:\p{Sc}|元|块|美[元金]|[欧日港韩][元币]|英镑|人民币|(?:dollars?|pounds?|euros?|cents?|pence|yuan|usd|gbp|eur|rmb|cny|inr)\b|%)|\b(?:usd|gbp|eur|rmb|cny|inr|rs)\.? ?\d|[十百千万亿][元块]|\bfree\b|\bno (?:\w+ )?(?:charge|cost|fee)|\b(?:charged?|billed|pay) (?:only )?(?:for|per|by)\b|(?:价|费用?|票)[:： ]?\d|无需|免费|免票|不收|包邮/u,
  discount:
    /discount|concession|coupon|voucher|promo|special offer|\d ?% (?:off|less)|reduc|half.price|优惠|[\d一二三四五六七八九打]折|折扣|促销|减免|半价|券/,
  refund:
    /refund|money back|cancel|\breturns?\b.*\b(?:items?|orders?|days|goods|products?)\b|\b(?:items?|orders?|goods|products?)\b.*\b(?:return|exchang|replac)|退[款货费还换回订]|[可不能全]退|换货|取消/s,
  order:
    /\b(?:your|an|the|my) (?:orders?|parcels?|packages?)\b(?! of| to)|\borders\b|deliver|dispatch|shipping|shipped|tracking|订单|发货|快递|物流|配送|送达|包裹/,
  person: /\d[\d -]{6,}\d|@|contact us|call us|email us|\b(?:customer|our) (?:service|support|team)|客服|电话|联系/,
  complaint: /complain|投诉/,
};

/** An answer that only shares words with the question is not a published price or policy. */
export function isPublished({ name, asksHow, isGuess }: Intent, cited: { title?: string; quote: string }[]): boolean {
  if (isGuess) return true;
  // "How is the cost worked out?" is answered without an amount.
  if (name === "price" && asksHow) return true;
  const text = cited.flatMap(({ title = "", quote }) => [title, quote]).join("\n");
  return SIGNS[name]?.test(foldText(text.slice(0, 5_000))) ?? true;
}

/** The same of a whole article. */
export function publishes(intent: Intent, article: Article | undefined): boolean {
  return isPublished(intent, [{ quote: article?.body ?? "" }]);
}
