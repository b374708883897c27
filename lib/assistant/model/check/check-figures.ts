import { clausesOf, hasFigure, heavyKeys, isHeavy, keysOf, kindOf, type Token } from "./token";

/** One cited sentence, and the title and heading that it stands under. */
export type Cited = { tokens: Token[]; context: Token[] };

type Clause = Cited & { figures: string[] };

/** Qualifiers that are part of a figure: "from £90 a month" is not "£90". */
const BOUNDS = new Set("most least about before after hourly daily nightly weekly monthly yearly".split(" "));

export function hasUnknownFigure(worded: Token[], cited: Cited[]): boolean {
  const known = new Set(cited.flatMap(({ tokens }) => keysOf(tokens, "figure")));
  return keysOf(worded, "figure").some((figure) => !known.has(figure));
}

/** Whether each figure plainly belongs to the same thing as it does in the cited text. */
export function figuresKeepTheirPlace(worded: Token[], cited: Cited[]): boolean {
  const sources = cited.flatMap(({ tokens, context }) => figureClauses(tokens, context));
  return figureClauses(worded, []).every((clause) =>
    clause.figures.every((figure) =>
      sources.some((source) => source.figures.includes(figure) && matches(figure, clause, source, sources)),
    ),
  );
}

function figureClauses(tokens: Token[], context: Token[]): Clause[] {
  const clauses = clausesOf(tokens, hasFigure);
  return clauses.map((clause) => ({ tokens: clause, context, figures: keysOf(clause, "figure") }));
}

function matches(figure: string, clause: Clause, source: Clause, sources: Clause[]): boolean {
  const others = sources.filter((other) => other !== source);
  const rivals = others.filter(({ figures }) =>
    figures.some((one) => one !== figure && kindOf(one) === kindOf(figure)),
  );
  const said = new Set(termsOf(clause));
  const own = new Set(termsOf(source));
  const borrowsFrom = (other: Clause): boolean => termsOf(other).some((term) => said.has(term) && !own.has(term));
  const marks = heavyKeys(source.tokens).filter((term) => !rivals.some((rival) => termsOf(rival).includes(term)));
  const omits = marks.some((term) => !said.has(term));
  if (rivals.length > 0 && (rivals.some(borrowsFrom) || omitsNeighbour(figure, source, marks, said))) return false;
  if (omits && others.some(borrowsFrom)) return false;
  const merged = sources.filter((one) => one === source || (!rivals.includes(one) && shares(one, clause)));
  const wanted = boundsOf(source.tokens);
  const allowed = boundsOf(merged.flatMap(({ tokens }) => tokens));
  const given = boundsOf(clause.tokens);
  if (wanted.some((bound) => !given.includes(bound)) || given.some((bound) => !allowed.includes(bound))) return false;
  return keepsOrder(kindOf(figure), clause, source);
}

/** The nearest word on each side is what tells a figure from its rivals. */
function omitsNeighbour(figure: string, { tokens }: Clause, marks: string[], said: Set<string>): boolean {
  const at = tokens.findIndex(({ key }) => key === figure);
  const isMark = (token: Token): boolean => isHeavy(token) && marks.includes(token.key);
  return [tokens.slice(0, at).findLast(isMark), tokens.slice(at).find(isMark)].some(
    (mark) => mark && !said.has(mark.key),
  );
}

/** Like figures within one clause stay together, in order, with the same words between them. */
function keepsOrder(kind: string, clause: Clause, source: Clause): boolean {
  const [given, wanted] = [slotsOf(kind, clause), slotsOf(kind, source)];
  if (wanted.figures.length < 2 && given.figures.length < 2) return true;
  if (given.figures.join() !== wanted.figures.join()) return false;
  const last = wanted.figures.length;
  const moves = new Set<string>();
  for (const [term, slots] of given.terms) {
    const before = wanted.terms.get(term);
    for (const slot of slots) if (before && !before.includes(slot)) moves.add(`${before[0]}>${slot}`);
  }
  // Words may move from one end to the other, but not change ends with others.
  return moves.size === 0 || (moves.size === 1 && (moves.has(`0>${last}`) || moves.has(`${last}>0`)));
}

function slotsOf(kind: string, { tokens }: Clause): { figures: string[]; terms: Map<string, number[]> } {
  const figures: string[] = [];
  const terms = new Map<string, number[]>();
  for (const token of tokens) {
    if (token.type === "figure" && kindOf(token.key) === kind) figures.push(token.key);
    else if (token.type !== "filler" && token.type !== "light" && !isDatePart(kind, token)) {
      terms.set(token.key, [...(terms.get(token.key) ?? []), figures.length]);
    }
  }
  return { figures, terms };
}

/** Figures count too: in "£10 on Monday", Monday is what the price belongs to. */
function termsOf({ tokens, context }: Cited): string[] {
  return [...heavyKeys([...tokens, ...context]), ...keysOf(tokens, "figure")];
}

function shares(one: Clause, other: Clause): boolean {
  return one.figures.some((figure) => other.figures.includes(figure));
}

function boundsOf(tokens: Token[]): string[] {
  return keysOf(tokens, "operator").filter((operator) => BOUNDS.has(operator));
}

/** "14 March" may be written "March 14". Days and months each keep their own order. */
function isDatePart(kind: string, { type, key }: Token): boolean {
  return type === "figure" && [kind, kindOf(key)].sort().join() === "count,month";
}
