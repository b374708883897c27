import { type Clause, clausesOf, isChinese, restricts, VERB_SIGNS } from "./clauses";
import { isWish } from "./omissions";
import { has, holds, isOneOf, isWord, type Token, VALUES } from "./token";

/** A clause, and what it takes from the text around it. */
export type Leaning = Clause & {
  /** Words from elsewhere that it is not true without: its row, the day in its heading, an earlier "if". */
  needs: Token[];
  /** Words that may be given as its subject: what its "it" stands for. */
  antecedents: Token[];
};

/** The clauses of a sentence, which follows the sentence `earlier`. */
export function inSentence(tokens: Token[], earlier: Token[]): Leaning[] {
  const clauses = clausesOf(tokens);
  let [fronted, subject]: [Token[], Token[]] = [[], []];
  return clauses.map((clause, at) => {
    const { phrases, host } = clause;
    const own = (host ?? clause).tokens;
    const setting = [
      ...(isOneOf(own[0], "at for") ? subjectOf(own.slice(1), 2) : []),
      ...own.slice(0, 4).filter((one) => isOneOf(one, "#day")),
    ];
    if (has(phrases[0]!.opener, ". but") || phrases.some(restricts) || setting.length > 0) fronted = [];
    const borrows = lacksSubject(clause);
    const limit = clauses.slice(at + 1, at + 2).filter((later) => limits(later, clause));
    const needs = [...fronted, ...(borrows ? subject : []), ...limit.flatMap((later) => later.tokens)];
    const antecedents = [earlier, ...clauses.slice(0, at).map((one) => one.tokens)].flatMap((line) => {
      const topic = subjectOf(line, 8);
      // Of two things that are named, "it" is the subject.
      if (borrows || has(own, "it"))
        return line.filter((one) => isWord(one) && (!one.isName || !topic[0] || topic.includes(one)));
      return isChinese(own) && !topic.some((one) => holds(own, one)) ? topic : [];
    });
    const terms = phrases.slice(0, phrases.indexOf(host!)).filter((one) => restricts(one) && !isWish(one));
    fronted = [...fronted, ...terms.flatMap((one) => one.tokens), ...setting];
    if (!borrows || at === 0) subject = subjectOf(borrows ? clause.tokens : own, isChinese(own) ? 4 : 1);
    return { ...clause, needs, antecedents };
  });
}

function lacksSubject({ phrases, host, tokens }: Clause): boolean {
  const first = (host?.tokens ?? tokens).find((one) => one.type !== "filler" || isOneOf(one, `${VERB_SIGNS} a the`));
  if (isOneOf(first, "all some")) return false;
  if (first?.type === "light") return first.isHan || has(phrases[0]!.opener, "and");
  return isOneOf(first, "be have can will cost need include") || first?.type === "figure" || first?.type === "operator";
}

export function subjectOf(tokens: Token[], most: number): Token[] {
  const words = tokens.slice(isOneOf(tokens[0], "a the we") ? 1 : 0);
  const end = words.findIndex((token) => !isWord(token) || isOneOf(token, "cost need include open"));
  return words.slice(0, end < 0 ? most : Math.min(end, most));
}

/** Whether a later clause takes back part of this one: "but only in summer", "closed on holidays", 不含税. */
function limits({ tokens, phrases: [first, ...rest] }: Clause, clause: Clause): boolean {
  if (isOneOf(tokens[0], "only plus") || (rest.some(restricts) && first!.opener[0]?.key === "and")) return true;
  if (has(first!.opener, "but") && has(tokens, `only need ${VALUES}`)) return true;
  const excepts = has(tokens, "#day")
    ? !has(clause.tokens, "#day")
    : has(tokens, "include included") && has(clause.tokens, "#money");
  return has(tokens, "not close") && excepts;
}
