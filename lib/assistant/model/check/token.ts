/**
 * A piece of a sentence, spelled one way. A figure's key is "kind.unit value". A `character` is one Han character of
 * a word that the lexicon lacks, and `pairs` holds it joined to each such neighbour.
 */
export type Token = {
  type: "word" | "character" | "light" | "filler" | "operator" | "figure" | "break";
  key: string;
  pairs?: string[];
};

/** Words that carry a claim, and so must come from the cited text. */
export function isHeavy({ type }: Token): boolean {
  return type === "word" || type === "character";
}

export function keysOf(tokens: Token[], type: Token["type"]): string[] {
  return tokens.filter((token) => token.type === type).map(({ key }) => key);
}

export function heavyKeys(tokens: Token[]): string[] {
  return tokens.filter(isHeavy).map(({ key }) => key);
}

export function kindOf(figure: string): string {
  return figure.slice(0, figure.indexOf("."));
}

/**
 * A stretch that is not whole, such as "not" in "we do not, however, ship", joins the next. Before a full stop or
 * ", and" it joins the last.
 */
export function clausesOf(tokens: Token[], isWhole: (clause: Token[]) => boolean): Token[][] {
  const clauses: Token[][] = [];
  let open: Token[] = [];
  for (const [at, token] of [...tokens, { type: "break", key: "." } as const].entries()) {
    const closes = /[.;。]/.test(token.key) || tokens[at - 1]?.type === "break";
    if (token.type !== "break") open.push(token);
    else if (isWhole(open)) {
      clauses.push(open);
      open = [];
    } else if (closes) clauses.at(-1)?.push(...open.splice(0));
  }
  return open.length > 0 ? [...clauses, open] : clauses;
}

export function hasFigure(tokens: Token[]): boolean {
  return tokens.some(({ type }) => type === "figure");
}
