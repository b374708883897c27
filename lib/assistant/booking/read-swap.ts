import type { SaidContext } from "./read-said";
import { foldInPlace, overwrite, spanOf } from "./scan";

const TURNED_DOWN =
  /(?:\b(?:not|instead of|rather than) |不是)(about |for |关于)?((?:an?|the|my) |[做要问聊])?([^,.;!?。]+?)(?=$|[,.;!?。]| but |而?是)/;
const AROUND =
  /^(?:[\s\p{P}]|\b(?:no|sorry|actually|but|it'?s|it is|my name is|i (?:meant?|want|need|said)|make it|about|for)\b|抱歉|不对|而?是[做要问聊]?|关于|我叫)*(.*?)(?:[\s\p{P}吧]|\b(?:please|instead|sorry)\b)*$/dsu;

/** "Not a logo, a website": the new words take the place of the old in the name or topic that holds them. */
export function readSwap(
  message: string,
  folded: string,
  known: SaidContext,
): { name?: string; topic?: string } | null {
  const match = message.length < 200 && (known.name || known.topic) && TURNED_DOWN.exec(folded);
  if (!match || /\?|吗/.test(folded)) return null;
  const [, about, article = "", old = ""] = match;
  const [start = 0, end = 0] = AROUND.exec(overwrite(folded, spanOf(match), " "))?.indices?.[1] ?? [];
  // Words on both sides of it make a sentence, not a correction.
  if (start === end || (start < match.index && end > match.index)) return null;
  const words = message.slice(start, end);
  for (const detail of ["name", "topic"] as const) {
    const value = known[detail] ?? "";
    const held = new RegExp(
      String.raw`(?<![a-z])(?:(?:an?|the|my) )?${old.replace(/\W/g, (one) => (one > "~" ? one : "."))}(?![a-z])`,
    );
    const found = held.exec(foldInPlace(value));
    if (found) return { [detail]: value.slice(0, found.index) + words + value.slice(spanOf(found).end) };
  }
  return about && article ? { topic: words } : null;
}
