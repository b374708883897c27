const SLUG_CHARACTERS = 80;

/** Letters of any script stay as they are, so a Chinese title gives a readable slug. Empty if there are none. */
export function slugOf(words: string): string {
  const letters = words.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  const joined = letters.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)?.join("-") ?? "";
  return [...joined].slice(0, SLUG_CHARACTERS).join("").replace(/-$/, "");
}
