import { LIGHT_WORDS, STOP_WORDS } from "./data/function-words";
import { frequencyOf } from "./word-frequency";

const LONGEST_WORD = 4;
const UNLISTED_ZIPF = 2;
const LISTED_ZIPF = 4.5;
const LEXICON = new Set([...STOP_WORDS, ...LIGHT_WORDS]);

/** A run of Han characters, a number with its separators, or a word of another script. */
const RUN =
  /[\u3400-\u9fff]+|\d+(?:[.,]\d+)+|[^\P{L}\u3400-\u9fff](?:[^\P{L}\u3400-\u9fff]|[\p{M}\d]){0,39}|\d{1,40}/gu;
const WEEKDAY = /(?:星期|礼拜|周)([一二三四五六日天])/g;
const CLITIC = /(?<=[a-z])(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b/g;

/** The words of folded text, stop words included. */
export function splitWords(folded: string): string[] {
  return runsOf(folded).flatMap((run) => (isHan(run) ? segment(run) : run));
}

/** As `splitWords`, but Chinese is left in whole runs. */
export function runsOf(folded: string): string[] {
  const runs =
    folded
      .replace(/\b(?:can|won)['’]t\b/g, "not")
      .replace(CLITIC, "")
      .replace(WEEKDAY, (_, day: string) => `周${day.replace("天", "日")}`)
      .match(RUN) ?? [];
  return runs.map((run) => (run.includes(",") ? run.replaceAll(",", "") : run));
}

export function isHan(word: string): boolean {
  const code = word.charCodeAt(0);
  return code >= 0x3400 && code <= 0x9fff;
}

/** The likeliest cut into words, by how common each is. */
function segment(run: string): string[] {
  const cost = new Float32Array(run.length + 1);
  const wordEnd = new Int32Array(run.length);
  for (let start = run.length - 1; start >= 0; start--) {
    cost[start] = Infinity;
    for (let end = start + 1; end <= Math.min(run.length, start + LONGEST_WORD); end++) {
      const word = run.slice(start, end);
      const zipf = Math.max(frequencyOf(word)?.zipf ?? 0, LEXICON.has(word) ? LISTED_ZIPF : 0);
      if (zipf === 0 && word.length > 1) continue;
      const total = 9 - (zipf || UNLISTED_ZIPF) + cost[end]!;
      if (total > cost[start]!) continue;
      cost[start] = total;
      wordEnd[start] = end;
    }
  }
  const words: string[] = [];
  for (let start = 0; start < run.length; start = wordEnd[start]!) words.push(run.slice(start, wordEnd[start]));
  return words;
}
