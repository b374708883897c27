import type { Finding } from "@/lib/contracts/trace";
import type { Citable } from "../citable";
import { align } from "./align";
import { isImplied, isSaid } from "./lexicon";
import { JOINS, omitsSafely } from "./omissions";
import { exchangesWords, keepsRelations } from "./relations";
import { type Statement, statementsIn } from "./statements";
import { contains, hasAny, hasVerb, isBreak, isClaim, isOneOf, isWord, kindOf, type Token, VALUES } from "./token";
import { tokenise } from "./tokenise";

export type Conversation = {
  /** What the question or the last sentence has named already. */
  known: Token[];
  firm: Token[];
  /** How many pairs of tokens may still be compared for this answer. */
  budget: { left: number };
};

/** A stretch of the wording, and the one statement that it makes. */
type Part = { tokens: Token[]; statement: Statement };

/**
 * The wording must fall into parts that each make one statement of the page, and no other claim.
 * Returns the lines that it rests on, or what is wrong with it, or might be.
 */
export function checkWording(wording: string, sources: Citable[], conversation: Conversation): Citable[] | Finding {
  const tokens = tokenise(wording);
  const statements = statementsIn(sources, tokens);
  const { firm, budget } = conversation;
  let firstFault: Finding | undefined;

  const partsOf = (rest: Token[], previous?: Part): Part[] | undefined => {
    if (!rest.some(isClaim)) return previous && [];
    for (const statement of statements) {
      const reach = reachOf(rest, statement, firm);
      for (let end = reach; end > 0; end--) {
        if (end < reach && !isBreak(rest[end]!)) continue;
        if ((budget.left -= end * (statement.tokens.length + statement.needs.length + 10)) < 0) return undefined;
        const part = { tokens: rest.slice(0, end), statement };
        const fault = faultIn(part, previous, conversation);
        const later = fault ? undefined : partsOf(rest.slice(end), part);
        if (later) return [part, ...later];
        firstFault ??= fault;
      }
    }
    return undefined;
  };

  const used = partsOf(tokens)?.flatMap(({ statement }) => statement.sources);
  if (used) return sources.filter((source) => used.includes(source));
  const added = tokens.find((token) => isClaim(token) && statements.every((one) => reachOf([token], one, firm) === 0));
  if (!added) return budget.left < 0 ? "layout" : (firstFault ?? "pairing");
  return added.key === "not" ? "negation" : kindOf(added) ? "figure" : isWord(added) ? "unsupported" : "qualifier";
}

/** How far the wording claims only what the statement does. A subject from elsewhere must come first. */
function reachOf(tokens: Token[], statement: Statement, firm: Token[]): number {
  const own = [...statement.tokens, ...statement.needs];
  const subjects = [...statement.antecedents, ...firm];
  let hasBegun = false;
  const stray = tokens.findIndex((token) => {
    if (!isClaim(token) || token.key === "if" || (!hasBegun && contains(subjects, token))) return false;
    hasBegun ||= contains(statement.tokens, token);
    return !contains(own, token) && !contains(statement.around, token) && !isImplied(token, own);
  });
  // The small words before it belong to the next part.
  const last = tokens.slice(0, stray).findLastIndex(({ type }) => type !== "filler");
  return stray < 0 ? tokens.length : last + Number(tokens[last]?.type !== "break");
}

function faultIn(part: Part, previous: Part | undefined, { known, firm }: Conversation): Finding | undefined {
  const { tokens, statement } = part;
  const { tokens: page, needs, names, around, antecedents } = statement;

  // A part takes its subject from the one before, and a bare item its "not" too.
  const carried = previous ? [previous.tokens, previous.statement.needs, ...previous.statement.names].flat() : [];
  const said = [...tokens, ...carried.filter(({ key }) => key !== "not" || !hasVerb(tokens))];
  // For Leeds Cycles, "Leeds" alone is a place.
  const namesFirm = page.some(({ key }) => key === firm.at(-1)?.key);
  const isFirm = (token: Token): boolean => namesFirm && contains(firm, token);
  const pairs = align(
    tokens,
    page.filter((one) => !isFirm(one) || contains(tokens, one)),
  );
  const kept = pairs.map((pair) => pair.page.token).filter(isClaim);
  const isNamed = (token: Token): boolean =>
    isSaid(token, said) || isFirm(token) || (hasAny(tokens, "it") && isWord(token) && contains(known, token));
  const missing = page.filter(
    (one) => !kept.includes(one) && (one.key === "not" || !(isSaid(one, tokens) || isFirm(one))),
  );
  const isWhole = kept[0] && needs.every(isNamed) && (!names[0] || names.some((name) => name.every(isNamed)));
  if (!isWhole || !omitsSafely(page, kept, missing, [...known, ...carried]))
    return hasAny(missing, "not") ? "negation" : "qualifier";

  // A word from around a line may name its subject, but not join its list. A word said twice could stand anywhere.
  const isMisplaced = (token: Token, at: number): boolean => {
    const isPaired = pairs.some(({ worded }) => worded.token === token);
    if (isPaired || !isClaim(token) || contains(needs, token) || isImplied(token, page)) return false;
    if (!contains(page, token)) return hasAny(tokens.slice(at > 1 ? at - 1 : 1, at + 2), JOINS);
    return !isOneOf(token, "if least need #month #year") && !contains([...around, ...antecedents, ...firm], token);
  };
  const isSound = !tokens.some(isMisplaced) && !exchangesWords(tokens, page, kept) && keepsRelations(pairs);
  return isSound && (!previous || mayFollow(part, previous)) ? undefined : "pairing";
}

/** Two statements must not run into one that neither makes, as in "dogs and cats are welcome for £5". */
function mayFollow(part: Part, previous: Part): boolean {
  const [line, earlier] = [part.statement.sources[0]!, previous.statement.sources[0]!];
  // The cells of a row, or a heading and its line, need nothing between them.
  if (line === earlier) return line.sentence.kind === "row";
  if (line.context.includes(earlier.text)) return true;
  const [opener, said] = [part.tokens[0]!, previous.tokens];
  // An address takes several lines.
  if (opener.key === "," && Math.abs(line.sentence.start - earlier.sentence.end) < 4) return true;
  if (!isBreak(opener) || (opener.key === "or" && !hasAny(said, "can not"))) return false;
  const isWhole = (tokens: Token[], { text }: Citable): boolean =>
    hasVerb(tokens) || hasAny(tokens, `${VALUES} #address`) || /[.。]$/.test(text);
  const [isItem, wasItem] = [line, earlier].map(({ sentence }) => /item|row/.test(sentence.kind));
  const goesOn = isItem && hasAny(said, "not") === hasAny([...part.tokens, ...part.statement.needs], "not");
  return (goesOn || isWhole(part.tokens, line)) && ((goesOn && wasItem) || isWhole(said, earlier));
}
