import type { Sentence } from "@/lib/search/cut-passages";
import { type Citable, surroundingsOf, textOf } from "../citable";
import { AUDIENCES, isImplied, isSaid } from "./lexicon";
import { asSeen, cellsOf } from "./read-markdown";
import { contains, hasAny, hasVerb, isClaim, isOneOf, isWord, kindOf, type Token, VALUES } from "./token";
import { tokenise } from "./tokenise";

/** One thing that a page says: a line, or a cell of a table. */
export type Statement = {
  sources: Citable[];
  tokens: Token[];
  /** Words from elsewhere that it is not true without: its row, the day in its heading. */
  needs: Token[];
  /** The ways to name what it stands under, one of which must be said. */
  names: Token[][];
  /** The words of its headings, which may be added to it. */
  around: Token[];
  /** Words that may be given as its subject: what its "it" stands for. */
  antecedents: Token[];
  column?: string;
};

const MOST_STATEMENTS = 30;
const YES_NO_QUESTION = /^(?:q\W+)?(?:is|are|do|does|can|will|may|should)\b.*\?$|(?:吗|是否.*)[?？]$/i;
const YES_OR_NO =
  /^(?:a\W+|答\W)?(?:(yes|是的?|可以|支持|需要|有的?)|no|不(?:是|可以|能|支持|需要)?|没有)(?=[,.!，。！]|$)/i;

/** The statements that a wording touches on, and those that it may make as one. */
export function statementsIn(sources: Citable[], wording: Token[]): Statement[] {
  const all = sources
    .flatMap(statementsOf)
    .filter(({ tokens }) => tokens.some((token) => isClaim(token) && contains(wording, token)))
    .slice(0, MOST_STATEMENTS);
  const named = all.filter(({ needs }) => needs.every((one) => isSaid(one, wording)));
  return all.flatMap((one) => {
    const group = [one, ...named.filter((other) => other !== one && goesWith(other, one))];
    const needs = group.flatMap((each) => (each === one ? one.needs : [...each.needs, ...each.tokens]));
    return group[1] ? [one, { ...one, needs, sources: group.flatMap((each) => each.sources) }] : one;
  });
}

/** Equal cells of a row or column, or a price under a heading and the line that says what it is for. */
function goesWith(other: Statement, { tokens, column, sources: [line] }: Statement): boolean {
  const isEqual = other.tokens.length === tokens.length && tokens.every(({ key }, at) => key === other.tokens[at]!.key);
  if (column !== undefined) return isEqual && (other.sources[0] === line || other.column === column);
  const around =
    isBare(other.tokens) &&
    !hasAny(tokens, "#money") &&
    hasAny(other.tokens, "#money") &&
    surroundingsOf(other.sources[0]!);
  return around && !around.previous && around.next === line!.sentence;
}

function statementsOf(source: Citable): Statement[] {
  const { article, sentence } = source;
  const seen = (line?: Sentence): string => asSeen(textOf(article, line).slice(0, line === sentence ? undefined : 600));
  const { headings, labels, previous, next } = surroundingsOf(source);
  const above = [article.card.title, ...[...headings, ...labels].map(seen)];
  const titles = above.filter((line) => !YES_NO_QUESTION.test(line)).map(tokenise);
  if (sentence.kind === "row") {
    return cellsOf(source.text, textOf(article, sentence.lead)).map(({ row, column, value }, _, cells) => {
      const [key, header] = [tokenise(row), tokenise(column)];
      const cell = underTitles(tokenise(value), source, titles, []);
      const named = [...key, ...(cells.length > 1 ? header : header.filter(isRestrictor))];
      return { ...cell, column, needs: [...cell.needs, ...named], around: [...cell.around, ...header] };
    });
  }

  // A question asserts nothing, until "yes" or "no" says it again.
  const question = [above.at(-1)!, seen(previous)].find((line) => YES_NO_QUESTION.test(line));
  const asked = question?.replace(/^q\W+|是否|吗?[?？]$/gi, "").replace(/\b(?:I|my)\b|我/g, " you ");
  const text = seen(sentence)
    .replace(/(?:^|(?<=[.。!！]))[^.。!！]*[?？](?![\w=])/g, "")
    .replace(YES_OR_NO, (whole, yes?: string) => (asked ? `${yes ? "" : "not "}${asked} but ` : whole));
  const [earlier, later] = [tokenise(seen(previous)), tokenise(seen(next))];
  const tokens = [...tokenise(text), ...(isOneOf(later[0], next?.opens ? "(" : "( only except") ? later : [])];
  // A value alone on its line belongs to a name on the line before.
  const isAlone = isBare(tokens) && !hasAny(earlier, "#money #clock #phone #address");
  if (isAlone && sentence.kind === "prose" && /^.{0,99}[^.!?。！？]$/.test(seen(previous))) titles.push(earlier);
  const isLabelled = titles.length > 1 || (isBare(tokens) && !previous);
  const statement = underTitles(tokens, source, titles, isLabelled ? (titles.at(-1) ?? []) : []);
  // "It" is the subject of the line before, or what "we" have there.
  const verb = hasAny(earlier, "we you") ? -1 : earlier.findIndex((one) => hasVerb([one]));
  const antecedents = earlier.slice(0, verb > 0 ? verb : undefined).filter(isWord);
  return [hasAny(tokens, "it") || hasVerb(tokens.slice(0, 1)) ? { ...statement, antecedents } : statement];
}

/** A bare value needs its whole label, an item its lead-in's terms, and any line the day or audience of a short heading. */
function underTitles(tokens: Token[], source: Citable, titles: Token[][], label: Token[]): Statement {
  const isItem = source.sentence.kind === "item";
  const leans =
    isBare(tokens) || (!hasVerb(tokens) && (isItem || hasAny(tokens, VALUES))) || (label[0] && hasTwin(source));
  const short = titles.slice(1).flatMap((title) => (title.length > 4 ? [] : title));
  const needs = [
    ...short.filter(({ type, key }) => type !== "operator" || (leans && key === "not")),
    ...(leans ? label : []),
  ].filter((token) => isRestrictor(token) && !hasAny(tokens, kindOf(token) ?? (isWord(token) ? AUDIENCES : token.key)));
  const words = (leans && label.at(-2)?.key !== "available" ? label : []).filter(
    (one) => isWord(one) && one.key !== "other" && !isImplied(one, tokens),
  );
  const isInFull = words.length < (isBare(tokens) ? 7 : hasAny(tokens, "#money") ? 3 : 0);
  // "Professional · 专业版" is one name twice.
  const names = isInFull
    ? [true, false].map((isHan) => words.filter((one) => one.isHan === isHan))
    : words.map((one) => [one]);
  const above = [...titles.flat(), ...tokenise(isItem ? "include" : "")];
  const around = above.filter((one) => isWord(one) || isOneOf(one, "#year #code #count #day #month usually"));
  return { sources: [source], tokens, needs, names: names.filter((name) => name[0]), around, antecedents: [] };
}

/** The same line stands elsewhere with other figures, so only its heading tells which is meant. */
function hasTwin({ text, article: { body } }: Citable): boolean {
  const shapeOf = (line: string): string => line.replace(/\d+/g, "0");
  return /\d/.test(text) && shapeOf(body).split(shapeOf(text)).length > body.split(text).length;
}

function isBare(tokens: Token[]): boolean {
  return !tokens.some((token) => isWord(token) && token.key !== "cost");
}

function isRestrictor(token: Token): boolean {
  return isOneOf(token, `#day ${AUDIENCES}`) || (token.type === "operator" && !isOneOf(token, "usually per"));
}
