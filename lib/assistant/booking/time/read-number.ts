const ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const CHINESE = "零一二三四五六七八九";

export const ENGLISH_NUMBER = String.raw`(?<!(?:first|second|last|that|this|which|the|new|wrong) )\b(?:${ENGLISH.slice(1).join("|")})\b`;
export const CHINESE_NUMBER = "[零〇一二两三四五六七八九十]{1,3}";
export const NUMBER = String.raw`(?:\d\d?|${CHINESE_NUMBER})`;

/** Digits, "half", "a", "a couple of", an English word up to twelve, or Chinese numerals up to 99. */
export function readNumber(written: string): number {
  if (/^\d+$/.test(written)) return Number(written);
  if (/half|半/.test(written)) return 0.5;
  if (/^an?\b/.test(written)) return written.includes("couple") ? 2 : 1;
  if (ENGLISH.includes(written)) return ENGLISH.indexOf(written);
  const plain = written.replaceAll("两", "二").replace(/^[零〇](?=.)/, "");
  const digit = (character: string | undefined): number => Math.max(0, CHINESE.indexOf(character ?? "零"));
  const [tens = "", units] = plain.split("十");
  // 三四点 is "three or four o'clock".
  if (units === undefined) return digit(plain[0]);
  return (tens ? digit(tens[0]) : 1) * 10 + digit(units[0]);
}
