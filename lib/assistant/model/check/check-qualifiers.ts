import type { Cited } from "./check-figures";
import { keepsRelations } from "./check-relations";
import { clausesOf, heavyKeys, isHeavy, keysOf, type Token } from "./token";

const NEGATIONS = ["not", "without", "except"];
/** Leaving these out, or adding "if", claims no more than the source does. */
const MAY_DROP = new Set(["all", "always", "if"]);
const MAY_ADD = new Set(["if"]);
/** These change their meaning with the clause that they stand in. */
const SCOPED = ["only", "maybe"];

/** As many negations as the source has, each over the same words. */
export function keepsNegations(worded: Token[], cited: Cited[]): boolean {
  const source = joined(cited);
  return NEGATIONS.every(
    (negation) => countOf(negation, worded) === countOf(negation, source) && keepsScope(negation, worded, source),
  );
}

export function keepsQualifiers(wording: Token[], cited: Cited[]): boolean {
  const source = joined(cited);
  const worded = asTheSourceHasIt(wording, source);
  const [given, wanted] = [keysOf(worded, "operator"), keysOf(source, "operator")];
  if (given.some((one) => !wanted.includes(one) && !MAY_ADD.has(one))) return false;
  if (wanted.some((one) => !given.includes(one) && !MAY_DROP.has(one))) return false;
  // "£20 per person" is a rate, and "£20" alone is not.
  const isRate = source.some(
    ({ key }, at) => key.startsWith("money.") && worded.some((one) => one.key === key) && source[at + 1]?.key === "all",
  );
  if (isRate && !given.includes("all")) return false;
  const said = new Set(contentOf(worded));
  const conditions = clauses(source).filter((clause) => countOf("if", clause) > 0);
  if (conditions.some((clause) => [...heavyKeys(clause), ...keysOf(clause, "figure")].some((key) => !said.has(key)))) {
    return false;
  }
  return SCOPED.every((operator) => keepsScope(operator, worded, source, true)) && keepsRelations(worded, source);
}

/** "You can return it" is how "it may be returned" is said aloud, and 过期后清零 spells out 过期清零. */
function asTheSourceHasIt(worded: Token[], source: Token[]): Token[] {
  const isPermission = source.some(({ key }, at) => key === "maybe" && source[at - 1]?.key !== "we");
  const saysCan = isPermission && countOf("maybe", worded) === 0;
  return worded.flatMap((token, at): Token | [] => {
    if (saysCan && token.key === "can") return { type: "operator", key: "maybe" };
    if (token.key !== "after" || countOf("after", source) > 0) return token;
    const [left, right] = [worded[at - 1], worded.slice(at + 1).find(isHeavy)];
    const follows = source.some(({ key }, place) => key === left?.key && source[place + 1]?.key === right?.key);
    return follows && left && isHeavy(left) && /\p{Script=Han}/u.test(left.key) ? [] : token;
  });
}

/** With `loosely`, a clause may take in words from around the qualifier, but the qualified words may not leave it. */
function keepsScope(operator: string, worded: Token[], source: Token[], loosely = false): boolean {
  if (countOf(operator, worded) + countOf(operator, source) === 0) return true;
  const sources = clauses(source).map((one) => ({ content: new Set(contentOf(one)), count: countOf(operator, one) }));
  return clauses(worded).every((clause) => {
    const count = countOf(operator, clause);
    const homes = contentOf(clause)
      .map((key) => sources.filter(({ content }) => content.has(key)))
      .filter((found) => found.length > 0);
    const agrees = (found: typeof sources): boolean => found.some((one) => one.count === count);
    if (count > 0 && !homes.some(agrees)) return false;
    return (loosely && count > 0) || homes.every(agrees);
  });
}

function joined(cited: Cited[]): Token[] {
  return cited.flatMap(({ tokens }): Token[] => [...tokens, { type: "break", key: "." }]);
}

function clauses(tokens: Token[]): Token[][] {
  return clausesOf(tokens, (clause) => contentOf(clause).length > 0);
}

function contentOf(tokens: Token[]): string[] {
  return [...heavyKeys(tokens), ...keysOf(tokens, "light"), ...keysOf(tokens, "figure")];
}

function countOf(operator: string, tokens: Token[]): number {
  return keysOf(tokens, "operator").filter((key) => key === operator).length;
}
