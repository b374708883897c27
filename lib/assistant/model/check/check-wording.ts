import type { Finding } from "@/lib/contracts/trace";
import type { Source } from "../source";
import { type Clause, clausesOf, VERB_SIGNS } from "./clauses";
import { type Conversation, isImplied, isWish, keepsEnough } from "./omissions";
import { keepsRelations } from "./relations";
import { type Statement, statementsOf } from "./statements";
import { has, holds, isClaim, isOneOf, isSame, isWord, kindOf, type Token, VALUES } from "./token";
import { tokenise } from "./tokenise";

/** Comparing holds the event loop. Text this tangled reads better as a quote anyway. */
const MOST = { clauses: 10, comparisons: 2_000 };

/**
 * Each clause of the wording must make one or more whole statements of the page, and no other claim.
 * Returns the lines that it rests on, or what is wrong with it, or might be.
 */
export function checkWording(wording: string, sources: Source[], talk: Conversation): Source[] | Finding {
  const clauses = clausesOf(tokenise(wording)).filter(({ tokens }) => tokens.some(isClaim));
  const lines = sources.map((source) =>
    statementsOf(source).filter((one) => clauses.some((each) => touches(each, one))),
  );
  const size = lines.flat().reduce((sum, one) => sum + (one.tokens.length + one.needs.length + 4) * clauses.length, 0);
  if (clauses.length > MOST.clauses || size > MOST.comparisons) return "layout";
  const used = new Set<Source>();
  let carried: Token[] = [];
  for (let at = 0; at < clauses.length;) {
    const rest = clauses.slice(at);
    const alone = madeBy(rest[0]!, lines.flat(), talk);
    const copied = alone ? undefined : copiedBy(rest, lines, talk);
    const made = alone ?? copied?.made ?? leanedOn(rest, carried, lines.flat(), talk);
    if (typeof made === "string") return made;
    for (const { source } of made) used.add(source);
    const taken = clauses.slice(at, (at += copied?.count ?? 1));
    carried = [...(alone ? [] : carried), ...taken.flatMap(({ tokens }) => tokens)];
  }
  return used.size > 0 ? sources.filter((source) => used.has(source)) : "unsupported";
}

/** The fewest statements that say what a clause says by itself. */
function madeBy(clause: Clause, statements: Statement[], talk: Conversation): Statement[] | undefined {
  let made = statements.filter((one) => touches(clause, one) && !faultIn(one, clause.tokens, clause.tokens, talk));
  if (strayIn(clause, made, talk)) return undefined;
  for (const one of made.toSorted((first, second) => first.tokens.length - second.tokens.length)) {
    const others = made.filter((other) => other !== one);
    if (!strayIn(clause, others, talk)) made = others;
  }
  return made.some((one) => made.some((other) => areTangled(clause.tokens, one, other))) ? undefined : made;
}

/** Where clauses end is a guess. It does not matter while the wording follows one line in its own order. */
function copiedBy(
  clauses: Clause[],
  lines: Statement[][],
  talk: Conversation,
): { made: Statement[]; count: number } | undefined {
  for (let count = clauses.length; count > 0; count--) {
    const phrases = clauses.slice(0, count).flatMap((clause) => clause.phrases);
    const run = { phrases, tokens: phrases.flatMap(({ opener, tokens }) => [...opener, ...tokens]) };
    for (const line of lines) {
      const made = line.filter((one) => touches(run, one) && keepsEnough(one, run.tokens, talk));
      const page = made.flatMap(({ tokens }) => tokens);
      let from = 0;
      const isInOrder = run.tokens.every(
        (token) =>
          !isClaim(token) ||
          !holds(page, token) ||
          (from = page.findIndex((one, at) => at >= from && isSame(one, token)) + 1),
      );
      const operators = (tokens: Token[]): number => tokens.filter(({ type }) => type === "operator").length;
      const isCopy = isInOrder && operators(page) === operators(run.tokens) && keepsRelations(run.tokens, page);
      if (isCopy && !strayIn(run, made, talk)) return { made, count };
    }
  }
  return undefined;
}

/** A clause may lean on its neighbours for the rest of one statement, but then says nothing else. */
function leanedOn(
  clauses: Clause[],
  carried: Token[],
  statements: Statement[],
  talk: Conversation,
): Statement[] | Finding {
  const clause = clauses[0]!;
  let fault: Finding | undefined;
  for (const statement of statements) {
    const one = { ...statement, antecedents: [] };
    const end = clauses.findIndex((each) => strayIn(each, [one], talk));
    if (end === 0 || !touches(clause, one)) continue;
    const whole = clauses.slice(0, end < 0 ? undefined : end).flatMap(({ tokens }) => tokens);
    fault = faultIn(one, clause.tokens, [...carried, ...whole], talk);
    if (!fault && !faultIn(one, whole, [...carried, ...whole], talk)) return [one];
  }
  const stray = strayIn(clause, statements, talk);
  if (stray?.type === "operator") return stray.key === "not" ? "negation" : "qualifier";
  return fault ?? (stray?.type === "word" ? "unsupported" : stray?.type === "figure" ? "figure" : "pairing");
}

function touches({ tokens }: Clause, statement: Statement): boolean {
  return tokens.some((token) => (isWord(token) || kindOf(token)) && holds(statement.tokens, token));
}

function faultIn(statement: Statement, worded: Token[], said: Token[], talk: Conversation): Finding | undefined {
  const { tokens, needs } = statement;
  const negations = (some: Token[]): number => new Set(some.filter(({ key }) => key === "not")).size;
  if (![negations(tokens), negations([...tokens, ...needs])].includes(negations(worded))) return "negation";
  if (!keepsEnough(statement, said, talk)) return "qualifier";
  return keepsRelations(worded, tokens) ? undefined : "pairing";
}

/** The first claim of a clause that these statements do not make. */
function strayIn({ tokens, phrases }: Clause, statements: Statement[], talk: Conversation): Token | undefined {
  const own = statements.flatMap((one) => [...one.tokens, ...one.needs]);
  // The visitor's own words may say what they wish to do.
  const wishes = has(own, VALUES) ? [] : phrases.filter(isWish).flatMap((phrase) => phrase.tokens);
  const isOwn = (token: Token): boolean => holds(own, token) || isImplied(token, own) || token.key === "if";
  const names = (one: Statement, token: Token, at: number): boolean =>
    holds([...one.antecedents, ...(one.tokens[0]?.isName ? [] : talk.firm)], token) &&
    !tokens
      .slice(0, at)
      .some((earlier) => isClaim(earlier) && holds(one.tokens, earlier) && !holds(one.antecedents, earlier));
  const isBorrowed = (token: Token, at: number): boolean =>
    statements.some((one) => holds(one.around, token) || names(one, token, at)) ||
    (wishes.includes(token) && (token.key === "want" || (isWord(token) && holds(talk.known, token))));
  return tokens.find((token, at) => {
    if (isClaim(token)) return own.length === 0 || !(isOwn(token) || isBorrowed(token, at));
    // A word from around a statement may name its subject, but not join its list.
    const [left, right] = [tokens.slice(0, at).findLast(isClaim), tokens.slice(at).find(isClaim)];
    return isOneOf(token, "and or &") && left && right && isOwn(left) !== isOwn(right);
  });
}

/** Whether two statements are run into one that neither makes, as in "dogs and cats are welcome for £5". */
function areTangled(tokens: Token[], one: Statement, other: Statement): boolean {
  const claimsOf = ({ tokens, needs, names }: Statement): Token[] =>
    [...tokens, ...needs, ...names.flat()].filter(isClaim);
  const placesOf = (mine: Statement, theirs: Statement): number[] => {
    const shared = [...claimsOf(theirs), ...theirs.around.filter((token) => holds(mine.around, token))];
    return tokens.flatMap((token, at) => (holds(claimsOf(mine), token) && !holds(shared, token) ? at : []));
  };
  const [first, second] = [placesOf(one, other), placesOf(other, one)];
  if (first.length === 0 || second.length === 0) return false;
  const isMereName = other.tokens.length < 4 && !other.tokens.some(kindOf) && !has(other.tokens, VERB_SIGNS);
  if (has(one.tokens, VALUES) && isMereName) return true;
  // A bare value may stand among the words that describe it.
  const isBare = [one, other].some((each) => !each.tokens.some(isWord));
  if (first[0]! > second[0]! || (isBare && ![one, other].every((each) => has(each.tokens, VALUES)))) return false;
  const isParted = tokens.slice(first.at(-1), second[0]).some(({ type }) => type === "break");
  const mayAbut =
    isBare ||
    one.source === other.source ||
    other.source.context.includes(one.source.text) ||
    second.every((at) => kindOf(tokens[at]!));
  return first.at(-1)! > second[0]! || !(isParted || mayAbut);
}
