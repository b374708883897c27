/** The words that a reader sees in a line of Markdown: no link targets, tags or emphasis marks. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/!?\[([^\][]*)\](?:\([^)]*\)|\[[^\]]*\])/g, "$1")
    .replace(/<\/?[a-z][^<>@]*>|\*+|`+|\\(?=[\W_])/gi, "")
    .trim();
}
