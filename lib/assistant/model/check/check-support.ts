import type { Cited } from "./check-figures";
import { GENERAL, PADDING } from "./lexicon";
import { clausesOf, hasFigure, heavyKeys, isHeavy, keysOf, type Token } from "./token";

/** Words of paying, needing and including restate what a price, a duration, a "please" or a "has" already says. */
const IMPLIED: [RegExp, string[]][] = [
  [/^(?:money|share)\.(?!free)/, ["cost", "费用", "需要"]],
  [/^span\./, ["需要"]],
  [/^(?:least|please|should|请)$/, ["need", "需要"]],
  [/^(?:has|have|with|carri|有|共)$/, ["includ", "包含"]],
];
const MOST_OMITTED = 1 / 3;

/** Every word that carries a claim stands in the cited text, itself or as a listed synonym. */
export function isSupported(worded: Token[], cited: Cited[]): boolean {
  const source = cited.flatMap(({ tokens }) => tokens);
  const heavy = claimsIn(worded, source);
  if (!heavy.some((token) => standsIn(token, source)) && !hasFigure(worded)) return false;
  const novel = heavy.filter((token) => !standsIn(token, source));
  if (novel.length === 0) return true;
  const added = novel.filter(({ key }) => !PADDING.has(key));
  if (added.length <= 1 && added.every(({ key }) => GENERAL.has(key)) && omittedShare(source, worded) === 0)
    return true;
  // A heading may name the subject, but may not take the place of one of the sentence's own words.
  const around = [...source, ...cited.flatMap(({ context }) => context)];
  return heavy.every((token) => standsIn(token, around)) && omittedShare(source, worded) === 0;
}

/** "Delivery is free" claims more than "delivery is free in London". Whole clauses may be left out. */
export function omitsTooMuch(worded: Token[], cited: Cited[]): boolean {
  const isCovered = (clause: Token[]): boolean => omittedShare(clause, worded) <= MOST_OMITTED;
  const figures = keysOf(worded, "figure");
  if (figures.length === 0) {
    return !cited.some(({ tokens }) => clausesOf(tokens, (clause) => clause.some(isHeavy)).some(isCovered));
  }
  const clauses = cited.flatMap(({ tokens }) => clausesOf(tokens, hasFigure));
  return !figures.every((figure) =>
    clauses.some((clause) => keysOf(clause, "figure").includes(figure) && isCovered(clause)),
  );
}

function omittedShare(source: Token[], worded: Token[]): number {
  const said = new Set(heavyKeys(worded));
  const wanted = claimsIn(source, source).filter(({ key }) => said.has(key) || !GENERAL.has(key));
  return wanted.filter(({ key }) => !said.has(key)).length / (wanted.length || 1);
}

function claimsIn(tokens: Token[], source: Token[]): Token[] {
  const implied = IMPLIED.flatMap(([sign, keys]) => (source.some(({ key }) => sign.test(key)) ? keys : []));
  return tokens.filter((token) => isHeavy(token) && !implied.includes(token.key));
}

export function sharesWords(one: Token[], other: Token[]): boolean {
  return one.some((token) => (isHeavy(token) || token.type === "figure") && standsIn(token, other));
}

/** A Han character must keep a neighbour, or 退货 and 付款 would support 退款. */
function standsIn({ key, pairs = [] }: Token, source: Token[]): boolean {
  return source.some(
    (token) =>
      token.key === key && (!pairs.length || !token.pairs?.length || token.pairs.some((pair) => pairs.includes(pair))),
  );
}
