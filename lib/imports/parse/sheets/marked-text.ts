import { strFromU8, strToU8 } from "fflate";
import type { Parts } from "../archive";
import { escapeHtml } from "../escape-html";
import { attributeOf, childAt, childrenOf, isOn, parseXml } from "../office-xml";

const TEXT_PART = /^xl\/(sharedStrings|worksheets\/[^/]+)\.xml$/;
const STRING = /<((?:\w+:)?(?:si|is))>.*?<\/\1>/gs;
const MARK = /<(\w+:)?(strike|vertAlign)\b/;

/** The workbook's reader runs a cell's struck and raised parts into the rest, so such a cell is rewritten as HTML. */
export function withMarkedText(parts: Parts): Parts {
  const rewritten = Object.entries(parts).map(([name, bytes]) => {
    const xml = TEXT_PART.test(name) ? strFromU8(bytes) : "";
    return [name, MARK.test(xml) ? strToU8(xml.replace(STRING, asHtml)) : bytes];
  });
  return Object.fromEntries(rewritten);
}

function asHtml(string: string, tag: string): string {
  const runs = MARK.test(string) ? childrenOf(parseXml(string), "r") : [];
  if (!runs.some((run) => tagsOf(run).length > 0)) return string;
  const html = runs.map((run) => {
    const text = escapeHtml(childAt(run, "t")?.textContent ?? "").replace(/\r?\n/g, "<br>");
    return tagsOf(run).reduce((inner, name) => `<${name}>${inner}</${name}>`, text);
  });
  const inner = tag.replace(/si$|is$/, "t");
  return `<${tag}><${inner}>${escapeHtml(html.join(""))}</${inner}></${tag}>`;
}

function tagsOf(run: Element): string[] {
  const alignment = attributeOf(childAt(run, "rPr", "vertAlign"));
  const marks = {
    sup: alignment === "superscript",
    sub: alignment === "subscript",
    s: isOn(childAt(run, "rPr", "strike")),
  };
  return Object.entries(marks).flatMap(([name, isSet]) => (isSet ? [name] : []));
}
