import { posix } from "node:path";
import { strFromU8 } from "fflate";
import type { Parts } from "../archive";
import { attributeOf, childAt, childrenOf, descendantsOf, isOn, parseXml } from "../office-xml";
import { type Range, rangeOf, tagsIn } from "./sheet-xml";

/** What a reader sees of a sheet, beyond its cells' values. */
export type Layout = {
  isHidden: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Pick<Range, "left" | "right">[];
  merged: Range[];
  struck: Range[];
  /** By a number format that shows nothing. */
  blanked: Range[];
  links: (Range & { url: string })[];
};

/** By the sheet's name. */
type Layouts = Map<string | undefined, Layout>;

const WORKBOOK = "xl/workbook.xml";
const LINK_FORMULA =
  /\br="(\w+)"[^<>]*><(?:\w+:)?f\b[^<>]*>\s*HYPERLINK\(\s*(?:"|&quot;)([^<"]*?)(?:"|&quot;)\s*[,;)]/gi;

export function layoutsOf(parts: Parts): Layouts {
  const files = targetsOf(parts, WORKBOOK);
  const styles = stylesOf(parseXml(parts["xl/styles.xml"]));
  const layouts = descendantsOf(parseXml(parts[WORKBOOK]), "sheet").map((sheet) => {
    const path = posix.resolve("/xl", files.get(attributeOf(sheet, "id")) ?? "").slice(1);
    const xml = strFromU8(parts[path] ?? new Uint8Array());
    const styled = (ids: number[]): Range[] =>
      ids.length > 0
        ? tagsIn(xml, "c", `\\ss="(${ids.join("|")})"`).map((cell) => rangeOf(attributeOf(cell, "r")))
        : [];
    const layout: Layout = {
      isHidden: /hidden/i.test(attributeOf(sheet, "state") ?? ""),
      hiddenRows: new Set(hidden(xml, "row", "ht").map((row) => placeOf(row, "r"))),
      hiddenColumns: hidden(xml, "col", "width").map((one) => ({
        left: placeOf(one, "min"),
        right: placeOf(one, "max"),
      })),
      merged: tagsIn(xml, "mergeCell").map((merge) => rangeOf(attributeOf(merge, "ref"))),
      struck: styled(styles.struck),
      blanked: styled(styles.blank),
      links: linksIn(xml, targetsOf(parts, path)),
    };
    return [attributeOf(sheet, "name"), layout] as const;
  });
  return new Map(layouts);
}

/** Dragging one shut hides it too. */
function hidden(xml: string, name: string, size: string): Element[] {
  return tagsIn(xml, name, `\\s(hidden=["'](1|true)|${size}=["']0(\\.0*)?["'])`);
}

function placeOf(element: Element, name: string): number {
  return Number(attributeOf(element, name)) - 1;
}

function linksIn(xml: string, targets: Map<string | undefined, string>): Layout["links"] {
  const set = tagsIn(xml, "hyperlink").map((link) => {
    const [target, place] = [targets.get(attributeOf(link, "id")), attributeOf(link, "location")];
    return { ...rangeOf(attributeOf(link, "ref")), url: target && place ? `${target}#${place}` : (target ?? "") };
  });
  const worked = [...xml.matchAll(LINK_FORMULA)].map(([, cell, url = ""]) => ({
    ...rangeOf(cell),
    url: url.replaceAll("&amp;", "&"),
  }));
  return [...set, ...worked].filter(({ url }) => /^(https?|mailto|tel):/i.test(url) && URL.canParse(url));
}

/** What the ids in one part stand for. */
function targetsOf(parts: Parts, path: string): Map<string | undefined, string> {
  const relations = parseXml(parts[`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`]);
  return new Map(childrenOf(relations).map((one) => [attributeOf(one, "Id"), attributeOf(one, "Target") ?? ""]));
}

function stylesOf(root: Element): { struck: number[]; blank: number[] } {
  const fonts = childrenOf(childAt(root, "fonts"));
  const blankFormats = childrenOf(childAt(root, "numFmts"))
    .filter((format) => attributeOf(format, "formatCode") === ";;;")
    .map((format) => attributeOf(format, "numFmtId"));
  const having = (test: (style: Element) => boolean): number[] =>
    childrenOf(childAt(root, "cellXfs")).flatMap((style, id) => (test(style) ? [id] : []));
  return {
    struck: having((style) => isOn(childAt(fonts[Number(attributeOf(style, "fontId"))], "strike"))),
    blank: having((style) => blankFormats.includes(attributeOf(style, "numFmtId"))),
  };
}
