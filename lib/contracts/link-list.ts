import type { ArticleLink } from "./chat";

/** An address as it stands in a Markdown link. */
export function linkTarget(url: string): string {
  return url.replace(/[\s()<>\\]/g, (mark) => ({ "(": "%28", ")": "%29" })[mark] ?? encodeURI(mark));
}

/** A reply's text before and after its list of links, for a view that shows cards in the list's place. */
export function splitAtCards(text: string, links: ArticleLink[] = []): [before: string, after: string] | undefined {
  if (!links.some(({ excerpt }) => excerpt)) return undefined;
  const paragraphs = text.split("\n\n");
  const at = paragraphs.findIndex((paragraph) => {
    const lines = paragraph.split("\n");
    const isListed = ({ url }: ArticleLink, index: number): boolean =>
      /^(\d+\. )?\[/.test(lines[index] ?? "") && Boolean(lines[index]?.includes(`](${linkTarget(url)})`));
    return lines.length === links.length && links.every(isListed);
  });
  return at < 0 ? undefined : [paragraphs.slice(0, at).join("\n\n"), paragraphs.slice(at + 1).join("\n\n")];
}
