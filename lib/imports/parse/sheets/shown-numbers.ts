import { strFromU8, strToU8 } from "fflate";
import { DOMParser } from "linkedom";
import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";
import type { Parts } from "../archive";
import { all } from "../html/parse-html";

type NumberFormat = (value: number) => string;

const NUMBER_CELL = /<c\b((?:\s+(?:r="\w+"|s="\d+"|t="n"))+)\s*>(?:<f\b[^<]*(?:<\/f>)?)?<v>([^<]+)<\/v><\/c>/g;

/** Excel keeps a typed "15%" or "£25" as 0.15 or 25 and a format, which the workbook's reader drops. */
export function withShownNumbers(parts: Parts): Parts {
  const styles = parts["xl/styles.xml"];
  const shows = styles ? formatsOf(strFromU8(styles)).map(showFor) : [];
  if (!shows.some(Boolean)) return parts;
  const asText = (cell: string, attributes: string, value: string): string => {
    const style = /\ss="(\d+)"/.exec(attributes)?.[1];
    const shown = shows[Number(style)]?.(Number(value));
    if (!shown) return cell;
    const text = shown.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<c${attributes.replace(' t="n"', "")} t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  return Object.fromEntries(
    Object.entries(parts).map(([name, bytes]) => [
      name,
      name.startsWith("xl/worksheets/") ? strToU8(strFromU8(bytes).replace(NUMBER_CELL, asText)) : bytes,
    ]),
  );
}

/** The format of each style, in the order by which cells name them. */
function formatsOf(xml: string): string[] {
  const root = new DOMParser().parseFromString(xml, "text/xml").documentElement as unknown as Element;
  const own = new Map(all(root, "numFmt").map((one) => [one.getAttribute("numFmtId"), one.getAttribute("formatCode")]));
  return all(root, "cellXfs > xf")
    .map((style) => style.getAttribute("numFmtId") ?? "")
    .map((id) => own.get(id) ?? getFormatFromId(Number(id)) ?? "");
}

/** The reader knows dates itself, and a number with no format is exact as it is. */
function showFor(pattern: string): NumberFormat | undefined {
  if (!pattern || !isValidFormat(pattern)) return undefined;
  const { isDate, isText, type } = getFormatInfo(pattern);
  return isDate || isText || type === "general" ? undefined : (value) => format(pattern, value).trim();
}
