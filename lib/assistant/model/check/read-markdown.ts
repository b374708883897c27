import { plainText } from "@/lib/search/plain-text";
import { TARGET } from "./tokenise";

const LINK = /\[([^\][]*)\]\((?:(?:mailto|tel):([^)?]+)|(https?:[^)\s]+))[^)]*\)/g;
const YES = /^(?:yes|[✓✔✅√☑●]\uFE0F?|是|有|支持)$/iu;
const NO = /^(?:no|n\/a|[-–—✗✘❌×✕]\uFE0F?|否|无|不支持)$/iu;

type Cell = { row: string; column: string; value: string };

/** A line as a reader sees it. Each link's target follows its label. */
export function asSeen(markdown: string): string {
  const spelled = markdown
    .replace(/^(?:`{3,}|~{3,}).*\n([^]*?)(?:\n[`~]+)?$/, (_, code: string) => code.replaceAll("\n", ", "))
    .replace(/~~.*?~~|^\s*(?:[-*+>•]|#+|\d+[.)])\s+|^\d+、/gm, "")
    .replace(LINK, `$1 ${TARGET}$2$3 `)
    .replace(/<br ?\/?>/gi, ", ");
  return plainText(spelled).replace(/\s+/g, " ");
}

export function cellsOf(row: string, header: string): Cell[] {
  const [values, columns] = [split(row), split(header.split("\n")[0]!)];
  // The first cell names the row, unless the first column is one day among others.
  const start = /\d/.test(columns[0] ?? "") ? 0 : 1;
  const name = start ? values[0]! : "";
  return values.slice(start).flatMap((value, at) => {
    const column = columns[start + at] ?? "";
    const isNo = NO.test(value);
    if (isNo || YES.test(value)) return { row: column, column: "", value: `${isNo ? "not" : ""} ${name}` };
    return value ? { row: name, column, value } : [];
  });
}

function split(row: string): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map(asSeen);
}
