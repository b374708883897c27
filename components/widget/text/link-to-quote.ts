import { Lexer, type MarkedToken, type Token } from "marked";
import { decodeEntities } from "./decode-entities";

const LONGEST_TERM = 160;
const WORDS_KEPT = 8;

/** The page's address with a text fragment, so that the browser scrolls to the quote and marks it. */
export function linkToQuote(url: string, quote: string): string {
  const blocks = blocksOf(quote);
  const [first, last = ""] = [blocks[0], blocks.at(-1)];
  if (!first) return url;
  // A term cannot span two blocks of the page, but a range between two terms can.
  const isWhole = blocks.length === 1 && (first.length <= LONGEST_TERM || wordsOf(first).length < 2 * WORDS_KEPT);
  const terms = isWhole
    ? [first]
    : [wordsOf(first).slice(0, WORDS_KEPT).join(""), wordsOf(last).slice(-WORDS_KEPT).join("")];
  const [address = url] = url.split(":~:");
  return `${address}${address.includes("#") ? "" : "#"}:~:text=${terms.map(encodeTerm).join()}`;
}

/** The text of each paragraph, list item and table cell, as the page shows it. */
export function blocksOf(quote: string): string[] {
  // A row quoted without its table's head is not read as a table.
  const text = /^\s*\|/.test(quote) ? quote.replace(/^[\s|:-]+$/gm, "").replace(/(?<!\\)\|/g, "\n\n") : quote;
  return textOf(Lexer.lex(text))
    .split("\0")
    .map((block) => block.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

function textOf(tokens: Token[]): string {
  return tokens.map((token) => textOfToken(token as MarkedToken)).join("");
}

function textOfToken(token: MarkedToken): string {
  if (token.type === "list") return token.items.map((item) => `\0${textOf(item.tokens)}\0`).join("");
  if (token.type === "table")
    return [token.header, ...token.rows]
      .flat()
      .map((cell) => `\0${textOf(cell.tokens)}\0`)
      .join("");
  if (token.type === "code") return `\0${token.text.replaceAll("\n", "\0")}\0`;
  if (token.type === "heading" || token.type === "paragraph") return `\0${textOf(token.tokens)}\0`;
  if (token.type === "del" && !token.raw.startsWith("~~")) return `~${textOf(token.tokens)}~`;
  if (token.type === "image" || !("text" in token)) return "\0";
  if ("tokens" in token && token.tokens) return textOf(token.tokens);
  return token.type === "text" ? decodeEntities(token.text) : token.text;
}

/** A term must end on a word's boundary. In Chinese only punctuation is surely one. */
function wordsOf(text: string): string[] {
  return text.split(/(?<=[ ，。；！？、])/);
}

function encodeTerm(term: string): string {
  return encodeURIComponent(term.toWellFormed().trim()).replaceAll("-", "%2D");
}
