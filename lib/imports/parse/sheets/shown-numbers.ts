import { strFromU8, strToU8 } from "fflate";
import { DOMParser } from "linkedom";
import type { Parts } from "../archive";
import { all } from "../html/parse-html";

type Show = (value: number) => string;

const BUILT_IN: Record<string, string> = { 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%" };
/** Digits with a sign or a unit around them. Dates, fractions and exponents do not match. */
const PLAIN_FORMAT = /^((?:"[^"]*"|\\.|[^\w#?@"\\])*)([#,]*)(0+)(?:\.(0*)(#*))?((?:"[^"]*"|\\.|[^\w#?@,"\\])*)$/;
const NUMBER_CELL = /<c\b((?:\s+(?:r="\w+"|s="\d+"|t="n"))+)\s*>(?:<f\b[^<]*(?:<\/f>)?)?<v>([^<]+)<\/v><\/c>/g;

/** Excel keeps a typed "15%" or "£25" as 0.15 or 25 and a format, which the workbook's reader drops. */
export function withShownNumbers(parts: Parts): Parts {
  const styles = parts["xl/styles.xml"];
  const shows = styles ? formatsOf(strFromU8(styles)).map(showFor) : [];
  if (!shows.some(Boolean)) return parts;
  const asText = (cell: string, attributes: string, value: string): string => {
    const style = /\ss="(\d+)"/.exec(attributes)?.[1];
    const shown = Number(value) >= 0 && shows[Number(style)]?.(Number(value));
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
    .map((id) => own.get(id) ?? BUILT_IN[id] ?? "");
}

function showFor(format: string): Show | undefined {
  const [positive = ""] = format.split(";");
  const bare = positive.replace(/\[\$([^\]-]*)[^\]]*\]/g, '"$1"').replace(/[_*].|\[[^\]]*\]/g, "");
  const [, before = "", grouping = "", whole, decimals = "", optional = "", after = ""] = PLAIN_FORMAT.exec(bare) ?? [];
  if (!whole || Math.max(whole.length, decimals.length + optional.length) > 20) return undefined;
  const digits = new Intl.NumberFormat("en", {
    useGrouping: grouping.includes(","),
    minimumIntegerDigits: whole.length,
    minimumFractionDigits: decimals.length,
    maximumFractionDigits: decimals.length + optional.length,
  });
  const scale = after.startsWith("%") ? 100 : 1;
  return (value) => (before + digits.format(value * scale) + after).replace(/["\\]/g, "");
}
