import { isClaim, isOneOf, PLAIN_VERBS, PREPOSITIONS, type Token } from "./token";

/** A claim or a plain verb, with the small words that lead up to it. */
export type Term = { token: Token; lead: Token[]; preposition?: string };

/** A term that both texts have, its rank among those on the page, and how far that is from the last one's. */
export type Pair = { worded: Term; page: Term; rank: number; step: number };

const NEARBY = [-3, -2, -1, 1, 2, 3];

/** In the wording's order. A word that stands twice is known by its neighbours. */
export function align(wording: Token[], statement: Token[]): Pair[] {
  const [worded, page] = [termsOf(wording), termsOf(statement)];
  const isSame = (at: number, place: number): boolean => worded[at]?.token.key === (page[place]?.token.key ?? "");
  const matches = worded.flatMap((_, at) =>
    page.flatMap((_, place) =>
      isSame(at, place) ? { at, place, size: NEARBY.filter((step) => isSame(at + step, place + step)).length } : [],
    ),
  );
  const taken: typeof matches = [];
  for (const match of matches.sort((one, other) => other.size - one.size))
    if (taken.every(({ at, place }) => at !== match.at && place !== match.place)) taken.push(match);
  const ranks = taken
    .sort((one, other) => one.at - other.at)
    .map(({ place }) => taken.filter((one) => one.place < place).length);
  return taken.map(({ at, place }, index) => {
    const rank = ranks[index]!;
    return { worded: worded[at]!, page: page[place]!, rank, step: rank - (ranks[index - 1] ?? rank + 1) };
  });
}

function termsOf(tokens: Token[]): Term[] {
  let from = 0;
  return tokens.flatMap((token, at) => {
    if (!isClaim(token) && (!isOneOf(token, PLAIN_VERBS) || token.key === "use")) return [];
    const lead = tokens.slice(from, at);
    from = at + 1;
    return { token, lead, preposition: lead.findLast((one) => isOneOf(one, PREPOSITIONS))?.key };
  });
}
