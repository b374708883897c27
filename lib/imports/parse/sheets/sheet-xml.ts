import { childrenOf, parseXml } from "../office-xml";

/** Counted from 0, with both ends included. */
export type Range = { top: number; left: number; bottom: number; right: number };

/** The opening tags of one name, as elements. A whole sheet is too large to hold as a tree. */
export function tagsIn(xml: string, name: string, having = ""): Element[] {
  const tags = xml.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:[^<>"]|"[^"]*")*>`, "g")) ?? [];
  const wanted = new RegExp(having);
  const closed = tags.filter((tag) => wanted.test(tag)).map((tag) => tag.replace(/\/?>$/, "/>"));
  return childrenOf(parseXml(`<tags>${closed.join("")}</tags>`));
}

/** Of "B2" or "B2:C4". */
export function rangeOf(reference = ""): Range {
  const [first = "", last = first] = reference.replaceAll("$", "").split(":");
  const row = (cell: string): number => Number(cell.replace(/\D/g, "")) - 1;
  const column = (cell: string): number =>
    [...cell.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { top: row(first), left: column(first), bottom: row(last), right: column(last) };
}

export function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
