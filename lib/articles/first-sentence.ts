import MarkdownIt, { type Token } from "markdown-it";

const SUMMARY_CHARACTERS = 200;
const parser = new MarkdownIt({ html: true });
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
  const tokens = parser.parse(markdown.slice(0, 4_000).toWellFormed(), {});
  return tokens
    .filter((token, index) => {
      const opened = tokens[index - token.level];
      const isProse = opened?.level === 0 && /^(paragraph|\w+_list)_open$/.test(opened.type);
      return token.type === "inline" && isProse;
    })
    .map(({ children }) => (children ?? []).map(plainText).join("").replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

function plainText({ type, content }: Token): string {
  if (type.endsWith("break")) return " ";
  return type === "text" || type === "code_inline" ? content : "";
}
