import { blocksOf } from "./link-to-quote";

const CELL_BORDER = /(?<!\\)\|/;
const TABLE_RULE = /^(?=.*\|)[\s|:-]*-[\s|:-]*$/;

/** A piece cut out of an article, as lines of plain text. It may begin or end within a table, a list or emphasis. */
export function excerptLines(excerpt: string): string[] {
  const markdown = withoutTables(excerpt.split(/\r?\n/))
    .join("\n")
    .replace(/<br\s*\/?>/gi, " ")
    .replace(/<!--.*?-->|<\/?[a-z][a-z\d]*(\s[^<>]*)?\/?>|\{#[\w-]+\}|\[\^\w+\]|\[![A-Z]+\]/gis, "")
    .replace(/\[([^\][]+)\]\[[^\]]*\]/g, "$1");
  return blocksOf(markdown)
    .map((line) => line.replace(/\*\*+|`+|\]\(\S*/g, "").trim())
    .filter(Boolean);
}

/** A row becomes a paragraph, each cell under its column's name where the excerpt has that. */
function withoutTables(lines: string[]): string[] {
  let header: string[] = [];
  return lines.map((line, at) => {
    if (TABLE_RULE.test(line)) return "";
    if (!/^\s*\||\s\|\s/.test(line)) {
      header = [];
      return line;
    }
    const cells = line
      .trim()
      .replace(/^\|/, "")
      .split(CELL_BORDER)
      .map((cell) => cell.trim());
    if (TABLE_RULE.test(lines[at + 1] ?? "") && lines[at + 2]) {
      header = cells;
      return "";
    }
    const named = cells.map((cell, column) =>
      cell && column > 0 && header[column] ? `${header[column]}: ${cell}` : cell,
    );
    return `\n${named.filter(Boolean).join(" · ")}\n`;
  });
}
