import { clausesOf, isHeavy, type Token } from "./token";

const ANCHORED = ["before", "after", "until"];
/** "From Leeds" is not "to Leeds", "you pay" is not "we pay", and "and a visa" is not "or a visa". */
const OPPOSITES = [
  [list("from 从 自"), list("to into 到 至 向")],
  [list("we 我们 本店"), list("you 您 你 客户 顾客")],
  [list("and 和 及 以及 与 并 且 并且"), list("or 或 或者")],
] as const;
const CAN = list("can could 可 可以 能 能够");
const WILL = list("will shall 会 将");
const MUST = list("need 需要");

/** The small words that can turn a sentence round while all its large ones stay. */
export function keepsRelations(worded: Token[], source: Token[]): boolean {
  return (
    ANCHORED.every((operator) => keepsAnchor(operator, worded, source)) &&
    OPPOSITES.every(([one, other]) => !turns(one, other, worded, source) && !turns(other, one, worded, source)) &&
    !exchanges(CAN, WILL, worded, source) &&
    !exchanges(MUST, CAN, worded, source)
  );
}

/** "Pay before we start" is not "we start before you pay": the word keeps a neighbour, on the same side. */
function keepsAnchor(operator: string, worded: Token[], source: Token[]): boolean {
  const wanted = anchorsOf(operator, source);
  return anchorsOf(operator, worded).every((given) =>
    wanted.some(
      ({ left, right }) => (left && left === given.left) || (right && right === given.right) || !(left ?? right),
    ),
  );
}

function anchorsOf(operator: string, tokens: Token[]): { left?: string; right?: string }[] {
  const nearest = (side: Token[]): string | undefined =>
    side.find((token) => isHeavy(token) || token.type === "figure")?.key;
  return clausesOf(tokens, (clause) => clause.some(isHeavy)).flatMap((clause) =>
    clause.flatMap(({ type, key }, at) =>
      type === "operator" && key === operator
        ? { left: nearest(clause.slice(0, at).reverse()), right: nearest(clause.slice(at)) }
        : [],
    ),
  );
}

/** The wording has `given` before a word that the source has only after `wanted`. */
function turns(given: string[], wanted: string[], worded: Token[], source: Token[]): boolean {
  const after = (words: string[], tokens: Token[]): string[] =>
    tokens.flatMap(({ key }, at) => {
      const next = words.includes(key) ? tokens.slice(at + 1).find(({ type }) => type !== "filler") : undefined;
      return next && (isHeavy(next) || next.type === "figure") ? next.key : [];
    });
  const kept = [...after(given, source), ...after(wanted, worded)];
  const opposed = after(wanted, source);
  return after(given, worded).some((key) => opposed.includes(key) && !kept.includes(key));
}

/** "We can" is not "we will", and "you must" is not "you can". */
function exchanges(wanted: string[], given: string[], worded: Token[], source: Token[]): boolean {
  const has = (words: string[], tokens: Token[]): boolean => tokens.some(({ key }) => words.includes(key));
  return has(given, worded) && !has(wanted, worded) && has(wanted, source) && !has(given, source);
}

function list(words: string): string[] {
  return words.split(" ");
}
