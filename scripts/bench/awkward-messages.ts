import fc from "fast-check";
import { LIMITS } from "@/lib/contracts/limits";

/** What the readers of contacts, times, names, intents and languages each look for. */
const PIECES = [
  ["1", "12", "2027", "07911", "138", "+44", "(020)", "13800138000", "07911 123456", "3.5", "£9", "一", "十二"],
  ["a@b.co", "a", "@", "www.", "https://a", "wechat", "微信", "ext", "my number is", "我的电话", "not", "不是"],
  ["3pm", "10:30", "5/1", "tomorrow", "Monday", "May", "next", "to", "after", "GMT+8", "明天", "下午", "三点", "周一"],
  [
    "call me",
    "I'm",
    "Ana",
    "price",
    "how much",
    "refund",
    "and",
    "the",
    "it",
    "多少钱",
    "回电",
    "的",
    "我叫",
    "ありがとう",
  ],
  [" ", "\n", "-", ".", ",", "?", "。", "，", "(", "*", ">", "'", "\u200b", "\u0301", "🙂", "ﷺ"],
].flat();
const GAPS = ["", " ", " ", ", ", ". ", "\n"];

/** Messages of the greatest legal length: each piece repeated, then seeded mixtures, repeated or not. */
export function awkwardMessages(mixtures: number, seed: number): string[] {
  const gap = fc.constantFrom(...GAPS);
  const run = (minLength: number, maxLength: number): fc.Arbitrary<string> =>
    fc.array(fc.tuple(fc.constantFrom(...PIECES), gap), { minLength, maxLength }).map((pairs) => pairs.flat().join(""));
  const mixed = fc.sample(fc.oneof(run(2, 4), run(2, 4), run(900, 900)), { numRuns: mixtures, seed, unbiased: true });
  return [...PIECES.flatMap((piece) => [piece, `${piece} `]), ...mixed].map(toFullLength);
}

function toFullLength(unit: string): string {
  const room = LIMITS.chatCharacters - 2;
  return `${unit.repeat(Math.ceil(room / unit.length)).slice(0, room)} x`.toWellFormed();
}

/** Readers look back over earlier messages, and a booking brings in more of them. */
export function conversationAround(message: string): string[] {
  return [...Array<string>(5).fill(message), "call me back please", message, "ana@example.com, any time", message];
}
