import { XMLParser } from "fast-xml-parser";
import { ApiError } from "@/lib/contracts/api-error";

export type Fields = Partial<Record<string, string>>;

// Values stay strings: a MsgId has more digits than a number holds.
const parser = new XMLParser({ parseTagValue: false, htmlEntities: true });

/** The text of each child of `<xml>`. No service sends a DOCTYPE, and its entities could grow without end. */
export function readXml(xml: string): Fields {
  try {
    if (xml.replace(/<!\[CDATA\[.*?(?:\]\]>|$)/gs, "").includes("<!DOCTYPE")) throw new Error("It has a DOCTYPE.");
    const children = Object.entries((parser.parse(xml, true) as { xml: object }).xml);
    return Object.fromEntries(children.filter(([, value]) => typeof value === "string"));
  } catch {
    throw new ApiError("unreadable");
  }
}

/** In CDATA, as the services' own examples are. */
export function writeXml(fields: Record<string, string | number>): string {
  const children = Object.entries(fields).map(([name, value]) => {
    const written = typeof value === "number" ? value : `<![CDATA[${inCdata(value)}]]>`;
    return `<${name}>${written}</${name}>`;
  });
  return `<xml>${children.join("")}</xml>`;
}

function inCdata(text: string): string {
  return text.replace(/[^\t\n\r\x20-\ufffd\u{10000}-\u{10ffff}]/gu, "").replaceAll("]]>", "]]]]><![CDATA[>");
}
