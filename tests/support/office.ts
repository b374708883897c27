import { strFromU8, unzipSync } from "fflate";
import { xlsxOf, zipOf } from "./documents";

const OFFICE = "http://schemas.openxmlformats.org";
const NAMESPACES = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:m="${OFFICE}/officeDocument/2006/math"`;

export const run = (text: string, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (content: string, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;

export function wordOf(body: string, { styles = "", numbering = "" } = {}) {
  return zipOf({
    "word/document.xml": `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${NAMESPACES}>${styles}</w:styles>`,
    "word/numbering.xml": `<w:numbering ${NAMESPACES}>${numbering}</w:numbering>`,
  });
}

/** A workbook with each [from, to] replaced wherever it stands, and with more parts. */
export function editedBook(sheets: Parameters<typeof xlsxOf>[0], edits: [string, string][], more = {}) {
  const parts = Object.entries(unzipSync(xlsxOf(sheets))).map(([name, bytes]) => [
    name,
    edits.reduce((xml, [from, to]) => xml.replace(from, to), strFromU8(bytes)),
  ]);
  return zipOf({ ...Object.fromEntries(parts), ...more });
}
