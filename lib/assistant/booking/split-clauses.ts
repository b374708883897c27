import { asksForContact, isFiller } from "./phrases";
import { anyOf, MARKS, overwrite } from "./scan";
import { readTime, type TimeContext } from "./time/read-time";

export type Clause = {
  /** "detail": a time or filler. "ask": a request to be contacted. "topic": what follows "about". "other": the rest. */
  kind: "detail" | "ask" | "topic" | "other";
  start: number;
  end: number;
  /** Folded, and without the times that it rules out. */
  text: string;
  rulesOutTime: boolean;
};

/** Each clause is read several times, so what follows this many is taken as one. */
const MOST_CLAUSES = 30;
const BOUNDARY = new RegExp(
  anyOf(
    String.raw`[;!?\n。、]+|,(?!\d{3}| *20\d\d\b)|(?<![ap]\.m)\.(?=\s|$)|${MARKS.taken}+| [-–—] (?=\D)`,
    /(?= (?:but|so|how about|what about|and (?:my|i|call|please|you|can|could))\b)/,
    /(?<![申邀聘])(?=请(?!问)|麻烦|但是|我的(?:电话|手机|邮箱))/,
  ),
  "g",
);
const TOPIC_FOLLOWS = anyOf(
  /(?<!\b(?:how|what) )\b(?:about|regarding|concerning|re:?|to (?:discuss|go over|go through))\s+(?!\d\d?(?:\b|[ap]m)(?! [a-z]{3,}s\b))/,
  /\b(?:topic|subject)(?: is| to| should be| ?:)\s*|\bfor (?=(?:an?|my|our|some) (?!call|chat|quick))/,
  /关于|有关|(?:咨询|了解|聊聊|谈谈|问问|讨论|沟通|聊|谈)(?:一下|下(?![午周个]))?(?:关于)?|(?:主题|事由)(?:是|改[成为]|:)/,
);
const AFTER_A_TOPIC = /(?:\s+(?:instead|please|pls|actually|though|then|thanks|thank you)|[吧哈啦]|谢谢)+\s*$/;
/** The time that is being turned down: "not Friday", "tomorrow is no good", "move Friday to …". */
const RULED_OUT = anyOf(
  /\b(?:not(?! before| after| until| sure)|except|instead of|rather than|can'?t|cannot|busy|away on|unavailable)\b.*/,
  /^.*\b(?:(?:doesn'?t|does not|won'?t|don'?t) (?:work|suit)|no good|too (?:early|late|soon))\b/,
  /\b(?:change|move|reschedule|switch|push)\b.*?\b(?=to\b)/,
  /^.*?(?:不行|没空|不方便|有事|不可以|没时间|太[早晚]了?|[要在]开会|(?=[改换][成到为]))|(?:不是|除了|不要在?|别在).*?(?=而?是|$)/,
);

/** A sentence cut where its subject may change, so that a date in the topic is not taken for the time to call. */
export function splitClauses(folded: string, context: TimeContext): Clause[] {
  const cuts = [...folded.matchAll(BOUNDARY)]
    .slice(0, MOST_CLAUSES)
    .map(({ 0: gap, index }) => [index, index + gap.length] as const);
  let start = 0;
  return [...cuts, [folded.length, folded.length] as const].flatMap(([end, next]) => {
    const clauses = folded.slice(start, end).trim() ? withTopic(folded, start, end, context) : [];
    start = next;
    return clauses;
  });
}

function withTopic(folded: string, start: number, end: number, context: TimeContext): Clause[] {
  const marker = TOPIC_FOLLOWS.exec(folded.slice(start, end));
  if (marker) {
    const headEnd = start + marker.index;
    // "电话聊" asks for a call only with its last word, which is also the marker.
    const isAsk = asksForContact(folded.slice(start, headEnd + marker[0].length));
    const head = classify(folded, start, headEnd, context);
    const tail = classify(folded, headEnd + marker[0].length, end, context);
    if ((isAsk || head.kind !== "other") && tail.kind !== "detail") {
      const text = folded.slice(tail.start, end).replace(AFTER_A_TOPIC, "");
      const topic: Clause = { ...tail, end: tail.start + text.length, text, kind: "topic", rulesOutTime: false };
      return [isAsk ? { ...head, kind: "ask" } : head, topic];
    }
  }
  return [classify(folded, start, end, context)];
}

function classify(folded: string, start: number, end: number, context: TimeContext): Clause {
  const whole = folded.slice(start, end);
  const refusal = RULED_OUT.exec(whole);
  const rulesOutTime = refusal !== null && readTime(refusal[0], context).wish?.anyTime === false;
  const text = rulesOutTime ? overwrite(whole, refusal.index, refusal.index + refusal[0].length, " ") : whole;
  const kind = asksForContact(text) ? "ask" : isFiller(readTime(text, context).rest) ? "detail" : "other";
  return { kind, start, end, text, rulesOutTime };
}
