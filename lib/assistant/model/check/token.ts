/** A piece of a sentence, spelled one way. A figure's key is "kind.unit value". */
export type Token = {
  type: "word" | "light" | "filler" | "operator" | "figure" | "break";
  key: string;
  /** A Han character of a word that the lexicon lacks, joined to each such neighbour. */
  pairs?: string[];
  isHan?: boolean;
  isName?: boolean;
  /** A link's target or an abbreviation in brackets, which a sentence may give but need not. */
  isSpare?: boolean;
};

/** The kinds of figure that a visitor acts on. */
export const VALUES = "#money #share #clock #day #month #span #phone";

/** Whether it carries a claim, and so must come from the page. */
export function isClaim({ type }: Token): boolean {
  return type === "word" || type === "figure" || type === "operator";
}

export function isWord({ type }: Token): boolean {
  return type === "word";
}

/** A Han character must keep a neighbour, or 退货 and 付款 would support 退款. */
export function isSame(one: Token, other: Token): boolean {
  if (one.key !== other.key) return false;
  return !one.pairs?.length || !other.pairs?.length || one.pairs.some((pair) => other.pairs!.includes(pair));
}

export function holds(tokens: Token[], token: Token): boolean {
  return tokens.some((one) => isSame(one, token));
}

/** Takes keys, and kinds of figure, parted by spaces. */
export function isOneOf(token: Token | undefined, names: string): boolean {
  return token !== undefined && ` ${names} `.includes(` ${kindOf(token) ?? token.key} `);
}

export function has(tokens: Token[], names: string): boolean {
  return tokens.some((token) => isOneOf(token, names));
}

/** The kinds are marked, so that "#day" is never the word "day". */
export function kindOf({ type, key }: Token): string | undefined {
  return type === "figure" ? `#${key.slice(0, key.indexOf("."))}` : undefined;
}
