import { TARGET } from "./tokenise";

const LINK = /!?\[([^\][]*)\]\(\s*<?([^)\s>]*)[^)]*\)/g;
const RULE = /\n.*/;
const YES = /^(?:yes|[✓✔✅√☑●]\uFE0F?|是|有|支持)$/iu;
const NO = /^(?:no|n\/a|[-–—✗✘❌×✕]\uFE0F?|否|无|不支持)$/iu;

/** One value of a table, with the row and the column that it stands in. */
export type Cell = { row: string; column: string; value: string };

/** A line as a reader sees it. Each link's target follows its label. */
export function asSeen(markdown: string): string {
  return markdown
    .replace(/^(?:`{3,}|~{3,}).*\n([^]*?)(?:\n[`~]+)?$/, (_, code: string) => code.replaceAll("\n", ", "))
    .replace(/~~.*?~~|^\s*(?:[-*+>•]|#+|\d+[.)])\s+|^\d+、/gm, "")
    .replace(LINK, (_, label: string, target: string) => {
      const address = /^(?:(?:mailto|tel):([^?]+)|(https?:.+))/.exec(target);
      return address ? `${label} ${TARGET}${address[1] ?? address[2]} ` : label;
    })
    .replace(/<br ?\/?>/gi, ", ")
    .replace(/<\/?[a-z][^<>@:]*>|[*`]|<(?=\w+[:@])|(?<=[a-z/])>|(?<!\w)_+|_+(?!\w)|\\(?=\W)/gi, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function cellsOf(row: string, header: string): Cell[] {
  const [values, columns] = [split(row), split(header.replace(RULE, ""))];
  // The first cell names the row, unless it only counts, or the first column is one day among others.
  const key = /\d/.test(columns[0] ?? "")
    ? -1
    : /^\d{0,2}$/.test(values[0] ?? "") && /^(?:#|no\.?|序号|)$/i.test(columns[0] ?? "")
      ? 1
      : 0;
  return values.slice(key + 1).flatMap((value, at) => {
    const [, column = "", unit = ""] = /^(.*?) ?(?:[(（]([^)）]{1,12})[)）])?$/.exec(columns[key + 1 + at] ?? "") ?? [];
    const name = values[key] ?? "";
    if (YES.test(value) || NO.test(value))
      return { row: "", column: "", value: `${NO.test(value) ? "not" : ""} ${column} ${unit} ${name}` };
    return value
      ? {
          row: name,
          column: /\d$/.test(value) ? column : `${column} ${unit}`,
          value: /\d$/.test(value) ? `${value} ${unit}` : value,
        }
      : [];
  });
}

function split(row: string): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map(asSeen);
}
