import { ASKS, asksForContact, hintsAtTime, isFiller, wishesAppointment } from "./phrases";
import { anyOf, overwrite, type Span, spanOf, TAKEN, TIME } from "./scan";
import { readTime, type TimeContext } from "./time/read-time";
import { addDays, clockIn, type TimeWish } from "@/lib/bookings/time-wish";

export type Clause = Span & {
  /** "detail": a time or filler. "ask": a request for a call. "topic": what follows "about". "trailing": a time after it. */
  kind: "detail" | "ask" | "topic" | "trailing" | "other";
  /** Folded, and without the time that it rules out. */
  text: string;
  wish: TimeWish | null;
  /** What reading the time left of the text. */
  rest: string;
  ruledOut?: TimeWish;
};

/** Each clause is read several times, so what follows this many is taken as one. */
const MOST_CLAUSES = 30;
const BOUNDARY = new RegExp(
  anyOf(
    String.raw`[;!?\n。、]+|,(?!\d{3}| *20\d\d\b)|(?<![ap]\.m)\.(?=\s|$)|${TAKEN}+| [-–—] (?=\D)`,
    /(?= (?:but|so|because|as i|how about|what about|and (?:my|i|call|please|you|can|could))\b)/,
    /(?<![申邀聘])(?=请(?!问)|麻烦|但是|因为|我的(?:电话|手机|邮箱))/,
  ),
  "g",
);
const TOPIC_FOLLOWS = anyOf(
  /(?<!\b(?:how|what) )\b(?:about|regarding|concerning|re:?|to (?:discuss|go over|go through))\s+(?!\d\d?(?:\b|[ap]m)(?! [a-z]{3,}s\b))/,
  /\b(?:topic|subject)(?: is| to| should be| ?:)\s*|\b(?:for|i meant?) (?=(?:an?|my|our|some) (?!call|chat|quick))/,
  /关于|有关|(?:咨询|了解|聊聊|谈谈|问问|讨论|沟通|聊|谈)(?:一下|下(?![午周个]))?(?:关于)?|(?:主题|事由)(?:是|改[成为]|:)/,
);
const AFTER_A_TOPIC = /(?:\s+(?:instead|please|pls|actually|though|then|thanks|thank you)|[吧哈啦]|谢谢)+\s*$/;
/** After these, "but" means "except". */
const AFTER_ANY = /\b(?:any|every|all |whenever|week)[^.;]{0,20}$/;
/** The time that is being turned down: "not Friday", "tomorrow is no good", "move Friday to …". */
const RULED_OUT = anyOf(
  /\b(?:not(?! before| after| until| sure)|no(?= \w+(?:day|ing|noon)s\b)|except|instead of|rather than|can'?t|cannot|busy|away on|unavailable)\b.*/,
  /^.*\b(?:(?:doesn'?t|does not|won'?t|don'?t) (?:work|suit)|no good|is(?:n'?t| not)|wrong|too (?:early|late|soon))\b/,
  /\b(?:change|move|reschedule|switch|push)\b.*?\b(?=to\b)/,
  /^.*?(?:不[行对要]|错了|没空|不方便|有事|不可以|没时间|太[早晚]了?|[要在]开会|(?=[改换][成到为]))(?!在?[\d上下明今周])|(?:不是|除了|不要在?|别在).*?(?=而?是|$)|^.*?(?=[改换][成到为])/,
);

/** A sentence cut where its subject may change, so that a date in the topic is not taken for the time to call. */
export function splitClauses(folded: string, context: TimeContext): Clause[] {
  const gaps = [...folded.matchAll(BOUNDARY)].slice(0, MOST_CLAUSES).map(spanOf);
  const classify = (start: number, end: number): Clause => {
    const whole = folded.slice(start, end);
    const refusal = (AFTER_ANY.test(folded.slice(0, start)) && /^ but .*/.exec(whole)) || RULED_OUT.exec(whole);
    const refused = refusal && readTime(refusal[0], context).wish;
    const ruledOut = refused && (refused.days || refused.range || refused.soon) ? refused : undefined;
    const text = refusal && ruledOut ? overwrite(whole, spanOf(refusal), " ") : whole;
    const read = readTime(text, context);
    const kind = asksForContact(text) ? "ask" : isFiller(read.rest) ? "detail" : "other";
    return { kind, start, end, text, ruledOut, ...read };
  };
  return [{ end: 0 }, ...gaps].flatMap(({ end: start }, index) => {
    const end = gaps[index]?.start ?? folded.length;
    const text = folded.slice(start, end);
    const marker = TOPIC_FOLLOWS.exec(text);
    if (!marker) return text.trim() ? classify(start, end) : [];
    const head = classify(start, start + marker.index);
    const tail = classify(start + spanOf(marker).end, start + text.replace(AFTER_A_TOPIC, "").length);
    // "电话聊" asks for a call only with its last word, which is also the marker.
    if (asksForContact(text.slice(0, spanOf(marker).end))) head.kind = "ask";
    if (head.kind === "other" || tail.kind === "detail") return classify(start, end);
    const cut =
      tail.start + (ASKS.test(folded) && !head.wish ? trailingTime(folded.slice(tail.start, tail.end), context) : 0);
    if (cut === tail.start) return [head, { ...tail, kind: "topic", ruledOut: undefined }];
    return [head, { ...classify(tail.start, cut), kind: "topic" }, { ...classify(cut, tail.end), kind: "trailing" }];
  });
}

/** Where the time to call begins in "a logo tomorrow at 3". Zero for "my wedding on 5 June". */
function trailingTime(topic: string, context: TimeContext): number {
  const { wish, rest } = readTime(topic, { ...context, expectsTime: false });
  const index = rest.search(new RegExp(String.raw`(?: (?:on|at|in the|sometime))* ?${TIME}`));
  const isFarDay =
    wish?.days && !wish.range && wish.days.first > addDays(clockIn(context.timeZone, context.now).day, 1);
  const isPlain =
    !hintsAtTime(rest) && !RULED_OUT.test(topic) && isFiller(rest.slice(index).replace(/给我.*|联系我/, ""));
  return wish && isPlain && !isFarDay && !wishesAppointment(topic) ? index : 0;
}
