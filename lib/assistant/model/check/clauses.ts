import { has, isClaim, isOneOf, kindOf, type Token } from "./token";

/** The words between two commas or conjunctions, and the breaks that stand before them. */
export type Phrase = { opener: Token[]; tokens: Token[] };

/** A phrase that states something, its `host`, with the conditions, list items and asides around it. */
export type Clause = { phrases: Phrase[]; host?: Phrase; tokens: Token[] };

export const PREPOSITIONS = "at for from to with";
export const VERB_SIGNS = "we you it be have can will done do please";

export function clausesOf(tokens: Token[]): Clause[] {
  const clauses: Omit<Clause, "tokens">[] = [];
  for (const phrase of phrasesOf(tokens)) {
    const last = has(phrase.opener, ".") ? undefined : clauses.at(-1);
    const isHost = states(phrase, last?.host);
    if (!last) clauses.push({ phrases: [] });
    else if (isHost && last.host) {
      // What stands between two statements belongs to the second from its first fronted phrase on.
      const isFronted = (one: Phrase): boolean => opensOwn(one) || (one.opener.length > 0 && restricts(one));
      const after = last.phrases.indexOf(last.host);
      const first = last.phrases.findIndex((one, at) => at > after && isFronted(one));
      clauses.push({ phrases: first < 0 || opensOwn(phrase) ? [] : last.phrases.splice(first) });
    }
    clauses.at(-1)!.phrases.push(phrase);
    if (isHost) clauses.at(-1)!.host = phrase;
  }
  return clauses.map((clause) => ({
    ...clause,
    tokens: clause.phrases.flatMap(({ opener, tokens }, at) => (at > 0 ? [...opener, ...tokens] : tokens)),
  }));
}

/** Whether it only sets the terms of another phrase: "if it rains", "on weekdays", 到期后. */
export function restricts({ tokens }: Phrase): boolean {
  if (isChinese(tokens) && (has(tokens, "if except") || isOneOf(tokens.at(-1), "before after 时"))) return true;
  const hasVerb = has(tokens, VERB_SIGNS) || (isChinese(tokens) && tokens.length > 9);
  return (
    (isOneOf(tokens[0], "if except until before after") && !(tokens[0]!.isHan && hasVerb)) ||
    (!hasVerb && isOneOf(tokens[0], PREPOSITIONS))
  );
}

export function isChinese(tokens: Token[]): boolean {
  return tokens.some(({ isHan }) => isHan);
}

function phrasesOf(tokens: Token[]): Phrase[] {
  let open: Phrase = { opener: [], tokens: [] };
  let outside: Phrase | undefined;
  const phrases = [open];
  for (const [at, token] of tokens.entries()) {
    const left = open.tokens.at(-1);
    const right = tokens.slice(at, at + 4).find((one) => !isOneOf(one, ", and or & at"));
    // "Monday, Tuesday and Friday" is one phrase, and so is what stands in brackets.
    const isInside = outside || (isOneOf(left, "#day #clock") && right && kindOf(left!) === kindOf(right));
    const extendsCondition = isOneOf(token, "and or &") && has(open.tokens, "if");
    const breaks = token.type === "break" && !isInside && !extendsCondition;
    if (token.key === ")") [open, outside] = [outside ?? open, undefined];
    else if (token.key === "(" && !outside)
      phrases.push(([outside, open] = [open, { opener: [token], tokens: [] }])[1]);
    else {
      if (
        left &&
        (breaks ||
          (!outside && !token.isHan && isOneOf(token, has(open.tokens, "if") ? "if except please" : "if except")))
      )
        phrases.push((open = { opener: [], tokens: [] }));
      (breaks ? open.opener : open.tokens).push(token);
    }
  }
  return phrases.filter((phrase) => phrase.tokens.length > 0);
}

function states(phrase: Phrase, earlier?: Phrase): boolean {
  const { opener, tokens } = phrase;
  const claims = tokens.filter((token) => isClaim(token) && !token.isSpare);
  const kinds = new Set(claims.map((token) => kindOf(token) ?? "word"));
  const figures = kinds.size > 1 ? [...kinds].filter((kind) => !/word|count|code/.test(kind)).join(" ") : "";
  if (claims.every(({ type }) => type === "operator") || has(opener, "(")) return false;
  // "£10 for adults, and for children £5" has two statements and no verb.
  const isParallel = earlier && has(earlier.tokens, figures) && !has(opener, ":");
  if (isParallel && !has(tokens, "if except before after") && tokens[0]!.key !== "with") return true;
  if (restricts(phrase)) return false;
  const hasVerb = has(tokens, `${VERB_SIGNS} cost need include maybe`) || tokens.some(({ type }) => type === "light");
  if (earlier && isChinese(tokens)) return has(opener, tokens.length > 6 ? ", : but so moreover" : ", but so moreover");
  return hasVerb || (!earlier && (figures !== "" || claims.length > 3));
}

function opensOwn({ opener }: Phrase): boolean {
  return has(opener, "but moreover") || (has(opener, ",") && has(opener, "and or so"));
}
