/** A piece of a sentence, spelled one way. A figure's key is "kind.unit value". */
export type Token = {
  type: "word" | "filler" | "operator" | "figure" | "break";
  key: string;
  isHan?: boolean;
  isPast?: boolean;
  /** A link's target, which a sentence may give but need not. */
  isSpare?: boolean;
};

export type Read = { token?: Token; length: number };

/** The kinds of figure that a visitor acts on. */
export const VALUES = "#money #share #clock #day #month #span #phone";
export const PREPOSITIONS = "at for from to with by";
export const PLAIN_VERBS = "give get use find hold make allow";
const VERB_SIGNS = `we you it be have can will done do please cost need include open close maybe stay ${PLAIN_VERBS}`;

/** Whether it carries a claim, and so must come from the page. */
export function isClaim({ type }: Token): boolean {
  return type !== "filler" && type !== "break";
}

export function isWord({ type }: Token): boolean {
  return type === "word";
}

export function isBreak({ type }: Token): boolean {
  return type === "break";
}

export function isChinese(tokens: Token[]): boolean {
  return tokens.some(({ isHan }) => isHan);
}

export function hasVerb(tokens: Token[]): boolean {
  return hasAny(tokens, VERB_SIGNS);
}

/** The stretches between commas and conjunctions. */
export function phrasesOf(tokens: Token[]): Token[][] {
  const phrases: Token[][] = [[]];
  for (const token of tokens) {
    if (isBreak(token)) phrases.push([]);
    else phrases.at(-1)!.push(token);
  }
  return phrases.filter((phrase) => phrase.length > 0);
}

export function contains(tokens: Token[], token: Token): boolean {
  return tokens.some((one) => one.key === token.key);
}

/** Takes keys, and kinds of figure, parted by spaces. */
export function isOneOf(token: Token | undefined, keys: string): boolean {
  return token !== undefined && ` ${keys} `.includes(` ${kindOf(token) ?? token.key} `);
}

export function hasAny(tokens: Token[], keys: string): boolean {
  return tokens.some((token) => isOneOf(token, keys));
}

/** The kinds are marked, so that "#day" is never the word "day". */
export function kindOf(token?: Token): string | undefined {
  return token?.type === "figure" ? `#${token.key.slice(0, token.key.indexOf("."))}` : undefined;
}
