import type { Cited } from "./check-figures";
import { heavyKeys, isHeavy, keysOf, type Token } from "./token";

/** Words of paying and needing restate what a price or a duration already says. */
const IMPLIED: Record<string, string[]> = { money: ["cost", "费用", "需要"], share: ["cost"], span: ["需要"] };

/** Every word that carries a claim stands in the cited text, itself or as a listed synonym. */
export function isSupported(worded: Token[], cited: Cited[]): boolean {
  const source = cited.flatMap(({ tokens }) => tokens);
  const figures = keysOf(worded, "figure");
  const implied = Object.entries(IMPLIED).flatMap(([kind, keys]) =>
    figures.some((one) => one.startsWith(kind)) ? keys : [],
  );
  const heavy = worded.filter((token) => isHeavy(token) && !implied.includes(token.key));
  if (!heavy.some((token) => standsIn(token, source)) && figures.length === 0) return false;
  if (heavy.every((token) => standsIn(token, source))) return true;
  // A heading may name the subject, but may not take the place of one of the sentence's own words.
  const said = new Set(heavyKeys(worded));
  const around = [...source, ...cited.flatMap(({ context }) => context)];
  return heavy.every((token) => standsIn(token, around)) && heavyKeys(source).every((key) => said.has(key));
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
