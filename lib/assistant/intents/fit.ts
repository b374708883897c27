import type { Word } from "./vocabulary";

/** How many other words may stand among an example's. */
const GAPS = { close: 3, loose: 4 };

const NOT = new Set(["not", "没"]);
const WANT = new Set(["want", "想"]);
const CALL_ME = new Set(["call me", "联系我"]);

/** "close" when the message holds an example's words in order, "loose" when it holds them in any order. */
export function fitOf(wanted: string[], words: Word[]): "close" | "loose" | null {
  const aboutRefusing = wanted.some((name) => NOT.has(name));
  const names = words.map(({ name }, at) => (!aboutRefusing && isRefused(words, at) ? "" : name));
  const stretches = (gap: number): string[][] =>
    names.flatMap((name, at) => (wanted.includes(name) ? [names.slice(at, at + wanted.length + gap)] : []));
  if (stretches(GAPS.close).some((stretch) => holdsInOrder(stretch, wanted))) return "close";
  return stretches(GAPS.loose).some((stretch) => wanted.every((name) => stretch.includes(name))) ? "loose" : null;
}

function holdsInOrder(stretch: string[], wanted: string[]): boolean {
  return stretch.reduce((found, name) => found + Number(name === wanted[found]), 0) === wanted.length;
}

/** "I don't want a refund" and "don't call me" ask for neither. */
function isRefused(words: Word[], at: number): boolean {
  const [twoBefore = "", before = "", name = ""] = [at - 2, at - 1, at].map((index) => words[index]?.name);
  if (NOT.has(before)) return WANT.has(name) || CALL_ME.has(name);
  return NOT.has(twoBefore) && WANT.has(before);
}
