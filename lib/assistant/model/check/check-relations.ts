import { clausesOf, isHeavy, keysOf, type Token } from "./token";

const ANCHORED = ["before", "after", "until"];
const [FROM, TO] = ["from 从 自", "to into 到 至 向"].map((words) => words.split(" ")) as [string[], string[]];
const [CAN, WILL] = ["can could 可 可以 能 能够", "will shall 会 将"].map((words) => words.split(" ")) as [
  string[],
  string[],
];

/** The small words that can turn a sentence round while all its large ones stay. */
export function keepsRelations(worded: Token[], source: Token[]): boolean {
  return (
    ANCHORED.every((operator) => keepsAnchor(operator, worded, source)) &&
    keepsDirection(worded, source) &&
    !addsPromise(worded, source)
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

/** "From Leeds" is not "to Leeds". */
function keepsDirection(worded: Token[], source: Token[]): boolean {
  const after = (words: string[], tokens: Token[]): string[] =>
    tokens.flatMap(({ key }, at) => {
      const next = words.includes(key) ? tokens.slice(at + 1).find(({ type }) => type !== "filler") : undefined;
      return next && (isHeavy(next) || next.type === "figure") ? next.key : [];
    });
  const turns = (one: string[], other: string[]): boolean =>
    after(one, worded).some((key) => after(other, source).includes(key) && !after(one, source).includes(key));
  return !turns(FROM, TO) && !turns(TO, FROM);
}

/** "We can" is not "we will". */
function addsPromise(worded: Token[], source: Token[]): boolean {
  const has = (words: string[], tokens: Token[]): boolean =>
    keysOf(tokens, "filler").some((key) => words.includes(key));
  return has(WILL, worded) && !has(CAN, worded) && has(CAN, source) && !has(WILL, source);
}
