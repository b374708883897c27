import MarkdownIt from "markdown-it";

/** Levels of quotes and lists. The parser would drop what lies deeper. */
const DEEPEST = 100;

const markdown = new MarkdownIt({ linkify: true, maxNesting: DEEPEST });
markdown.validateLink = (address) => /^(https?:|mailto:|tel:|[^:]*(?:[/?#]|$))/i.test(address);
// What scrolls sideways must be reachable by keyboard.
markdown.renderer.rules.table_open = () => '<div tabindex="0" class="sideways"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";
markdown.renderer.rules.fence = markdown.renderer.rules.code_block = (tokens, index) =>
  `<pre tabindex="0"><code>${markdown.utils.escapeHtml(tokens[index]!.content)}</code></pre>`;

/** Safe to put in a page: HTML in the source is shown as text, and only web, mail and phone links are kept. */
export function renderMarkdown(source: string): string {
  const tokens = markdown.parse(source, {});
  if (tokens.some(({ level }) => level >= DEEPEST - 1)) return renderAsWritten(source);
  // A page has its own h1.
  for (const token of tokens) if (token.tag === "h1") token.tag = "h2";
  return markdown.renderer.render(tokens, markdown.options, {});
}

export function renderAsWritten(source: string): string {
  return `<p class="whitespace-pre-wrap">${markdown.utils.escapeHtml(source)}</p>`;
}
