const SPAN_LIMIT = 50;

/** Null for a table that only lays a page out. Markdown has no merged cells, so theirs is repeated in each row. */
export function tableToMarkdown(table: HTMLElement, convert: (cell: HTMLElement) => string): string | null {
  if (table.querySelector("table, pre, h1, h2") || table.getAttribute("role") === "presentation") return null;
  const rows = Array.from(table.querySelectorAll("tr"));
  const grid: string[][] = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of Array.from(row.querySelectorAll<HTMLElement>("th, td"))) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = convert(cell)
        .replace(/\s*\n\s*/g, " ")
        .replaceAll("|", "\\|");
      const right = left + span(cell, "colspan");
      for (const line of grid.slice(top, top + span(cell, "rowspan"))) {
        for (let column = left; column < right; column++) line[column] = text;
      }
      left = right;
    }
  });
  const filled = grid.filter((cells) => cells.some(Boolean));
  const width = filled.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  if (width < 2 || filled.length < 2) return null;
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? "").join(" | ")} |`;
  const [header = [], ...body] = filled;
  const caption = table.querySelector<HTMLElement>("caption");
  const lines = [header, Array<string>(width).fill("---"), ...body].map(line);
  return (caption ? `${convert(caption)}\n\n` : "") + lines.join("\n");
}

function span(cell: Element, direction: string): number {
  return Math.min(Math.max(Math.trunc(Number(cell.getAttribute(direction))) || 1, 1), SPAN_LIMIT);
}
