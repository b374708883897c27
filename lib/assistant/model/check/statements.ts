import type { Sentence } from "@/lib/search/cut-passages";
import { type Source, surroundingsOf, textOf } from "../source";
import { clausesOf, VERB_SIGNS } from "./clauses";
import { inSentence, type Leaning, subjectOf } from "./dependencies";
import { AUDIENCES } from "./lexicon";
import { isImplied } from "./omissions";
import { asSeen, cellsOf } from "./read-markdown";
import { has, isOneOf, isWord, kindOf, type Token, VALUES } from "./token";
import { tokenise } from "./tokenise";

/** One thing that a page says: a clause of a line, or a cell of a table. */
export type Statement = Leaning & {
  source: Source;
  /** The words of its headings, which may be added to it. */
  around: Token[];
  /** The ways to name what it stands under, one of which must be said. */
  names: Token[][];
};

const YES_NO_QUESTION = /^(?:q\W+)?(?:is|are|do|does|can|will|may|should)\b.*\?$|(?:吗|是否.*)[?？]$/i;
const YES_OR_NO =
  /^(?:a\W+|答\W)?(?:(yes|是的?|可以|支持|需要|有的?)|no|不(?:是|可以|能|支持|需要)?|没有)(?=[,.!，。！]|$)/i;

export function statementsOf(source: Source): Statement[] {
  const { article, sentence } = source;
  const seen = (line?: Sentence): string => asSeen(textOf(article, line));
  const { headings, labels, previous, next } = surroundingsOf(source);
  const above = [article.card.title, ...[...headings, ...labels].map(seen)];
  const titles = above.filter((line) => !YES_NO_QUESTION.test(line)).map(tokenise);
  if (sentence.kind === "row") {
    return cellsOf(source.text, textOf(article, sentence.lead)).flatMap(({ row, column, value }, _, cells) => {
      const [key, header] = [tokenise(row), tokenise(column)];
      const named = [...outsideBrackets(key), ...(cells.length > 1 ? header : header.filter(isRestrictor))];
      const clauses = inSentence(tokenise(value), []).map((one) => ({ ...one, needs: [...one.needs, ...named] }));
      return clauses.map((one) =>
        underTitles(one, source, [[...(titles[0] ?? []), ...key, ...header], ...titles.slice(1)], []),
      );
    });
  }

  // A question asserts nothing, until "yes" or "no" says it again.
  const question = [above.at(-1)!, seen(previous)].find((line) => YES_NO_QUESTION.test(line));
  const asked = question?.replace(/^q\W+|是否|吗?[?？]$/gi, "").replace(/\bI\b|我/g, " you ");
  const text = seen(sentence)
    .replace(/(?:^|(?<=[.。!！]))[^.。!！]*[?？](?![\w=])/g, "")
    .replace(YES_OR_NO, (whole, yes?: string) => (asked ? `${yes ? "" : "not "}${asked}` : whole));
  const [earlier, later] = [tokenise(seen(previous)), tokenise(seen(next))];
  const tokens = [...tokenise(text), ...(isOneOf(later[0], "only except") && !next?.opens ? later : [])];
  // A value alone on its line, or a line in brackets, belongs to a name on the line before.
  const isAlone = text.startsWith("(") || (isBare(tokens) && !has(earlier, "#money #clock #phone #address"));
  if (isAlone && sentence.kind === "prose" && /^.{0,99}[^.!?。！？]$/.test(seen(previous))) titles.push(earlier);
  const isLabelled = titles.length > 1 || (isBare(tokens) && !previous);
  const nearest = isLabelled ? (titles.at(-1) ?? []) : [];
  const label = nearest.length > 12 ? clausesOf(nearest).at(-1)?.tokens : nearest;
  // On a price card, the line under the price says what it is for.
  const before = isAlone && !previous && !has(later, VALUES) ? subjectOf(later, 3) : earlier;
  return inSentence(tokens, before).map((one) => underTitles(one, source, titles, label ?? []));
}

/** A bare value needs its whole label, an item its lead-in's terms, and any line the day or audience of a short heading. */
function underTitles(clause: Leaning, source: Source, titles: Token[][], label: Token[]): Statement {
  const { tokens } = clause;
  const isItem = source.sentence.kind === "item";
  const hasVerb = has(tokens, VERB_SIGNS) || (!isItem && tokens.some(({ type, isHan }) => type === "light" && !isHan));
  const leans = isBare(tokens) || (!hasVerb && (isItem || has(tokens, VALUES))) || hasTwin(source);
  const short = titles.slice(1).flatMap((title) => (title.length > 4 ? [] : title));
  const terms = [
    ...short.filter(({ type, key }) => type !== "operator" || (leans && key === "not")),
    ...(leans ? label : []),
  ].filter((token) => isRestrictor(token) && !has(tokens, kindOf(token) ?? (isWord(token) ? AUDIENCES : token.key)));
  const words = outsideBrackets(leans ? label : []).filter(
    (one) => isWord(one) && one.key !== "other" && !isImplied(one, tokens),
  );
  // "Professional · 专业版" is one name twice.
  const inFull = [true, false].map((isHan) => words.filter((word) => word.isHan === isHan));
  const around = titles
    .flat()
    .filter(
      (token) => isWord(token) || isOneOf(token, "#year #code #count #day #month") || token.key.startsWith("span.year"),
    );
  return {
    ...clause,
    source,
    tokens: [...terms.filter(({ key }) => key === "not").slice(0, 1), ...tokens],
    needs: [...clause.needs, ...terms],
    around: isItem ? [...around, ...tokenise("include")] : around,
    names: isBare(tokens) && words.length < 7 ? inFull.filter((name) => name.length > 0) : words.map((word) => [word]),
  };
}

/** The same line stands elsewhere with other figures, so only its heading tells which is meant. */
function hasTwin({ text, article: { body } }: Source): boolean {
  const shapeOf = (line: string): string => line.replace(/\d+/g, "0");
  return /\d/.test(text) && shapeOf(body).split(shapeOf(text)).length > body.split(text).length;
}

function isBare(tokens: Token[]): boolean {
  return !tokens.some((token) => isWord(token) && token.key !== "cost");
}

function isRestrictor(token: Token): boolean {
  return isOneOf(token, `#day ${AUDIENCES}`) || (token.type === "operator" && !isOneOf(token, "usually per"));
}

function outsideBrackets(tokens: Token[]): Token[] {
  const at = tokens.findIndex(({ key }) => key === "(");
  return tokens.filter((token, place) => at <= 0 || place < at || isRestrictor(token));
}
