import { Lexer, type Token } from "marked";

const SUMMARY_CHARACTERS = 200;
const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

/** The default summary: the first sentence of prose, without its Markdown. */
export function firstSentence(markdown: string): string {
  const [prose] = openingProse(markdown);
  const characters = [
    ...(sentences
      .segment(prose ?? "")
      .containing(0)
      ?.segment.trim() ?? ""),
  ];
  return characters.length > SUMMARY_CHARACTERS
    ? `${characters.slice(0, SUMMARY_CHARACTERS - 1).join("")}…`
    : characters.join("");
}

/** The first paragraphs, and the first item of each list among them, as plain text. */
export function openingProse(markdown: string): string[] {
  return Lexer.lex(markdown.slice(0, 4_000).toWellFormed())
    .filter((block) => block.type === "paragraph" || block.type === "list")
    .map((block) =>
      plainText(block.type === "list" ? block.items[0] : block)
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}

function plainText(token: Token): string {
  if (token.type === "image" || token.type === "html") return "";
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? String(token.text) : " ";
}
