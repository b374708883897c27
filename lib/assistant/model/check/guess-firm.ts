import type { Citable } from "../citable";

const SUBJECT = /(?<=^|[.#] |。)[a-zA-Z]\w+(?: [A-Z]\w+)?(?= (?:is|provides|offers)\b| ?(?:是|提供))/gm;

/** Of the proper names that open a sentence, the one on most pages. */
export function guessFirm(read: readonly Citable[]): string {
  const pages = [...new Set(read.map(({ article }) => article.body))].map((body) => body.slice(0, 4_000));
  const count = (name: string): number => pages.filter((page) => page.includes(name)).length;
  const [name = ""] = [...new Set(pages.join("\n").match(SUBJECT))]
    .slice(0, 40)
    .filter((one) => /^[a-z]/.test(one) || !count(` ${one.toLowerCase()} `))
    .sort((one, other) => count(other) - count(one));
  return count(name) >= Math.max(3, pages.length / 3) ? name : "";
}
