import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries));
}

/** One page, with a line of text for each [font size, words]. */
export function pdfOf(lines: [number, string][], { encrypted = false, chinese = false } = {}) {
  const written = (words: string) =>
    chinese ? `<${Buffer.from(words, "utf16le").swap16().toString("hex")}>` : `(${words})`;
  const text = lines
    .map(([size, words], line) => `BT /F1 ${size} Tf 72 ${750 - 18 * line} Td ${written(words)} Tj ET`)
    .join("\n");
  return pdfOfPages([text], { encrypted, chinese });
}

/** A page for each content stream, which may use the font F1. */
export function pdfOfPages(streams: string[], { encrypted = false, chinese = false } = {}) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${streams.map((_, at) => `${5 + 2 * at} 0 R`).join(" ")}] /Count ${streams.length} >>`,
    chinese
      ? `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
          /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /FontDescriptor << /FontName /STSong-Light /Flags 6 >>
          /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >>] >>`
      : "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O <${"ab".repeat(32)}> /U <${"cd".repeat(32)}> >>`,
    ...streams.flatMap((stream, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents ${6 + 2 * at} 0 R /Resources << /Font << /F1 3 0 R >> >> >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ]),
  ];
  let pdf = "%PDF-1.4\n";
  const places = objects.map((object, index) => {
    const place = `${String(pdf.length).padStart(10, "0")} 00000 n \n`;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const trailer = `<< /Size ${objects.length + 1} /Root 1 0 R ${encrypted ? "/Encrypt 4 0 R /ID [<01> <01>]" : ""} >>`;
  return strToU8(
    `${pdf}xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${places.join("")}trailer\n${trailer}\nstartxref\n${pdf.length}\n%%EOF`,
  );
}

/** A paragraph for each [style, words], and a table for each list of rows. */
export function docxOf(blocks: ([string, string] | string[][])[]) {
  const paragraph = (words: string, style = "") =>
    `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}<w:r><w:t>${words}</w:t></w:r></w:p>`;
  const row = (cells: string[]) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
  const body = blocks.map((block) =>
    typeof block[0] === "string"
      ? paragraph(block[1] as string, block[0])
      : `<w:tbl>${(block as string[][]).map(row).join("")}</w:tbl>`,
  );
  return zipOf({
    "word/document.xml": `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`,
  });
}

export function xlsxOf(sheets: Record<string, (string | number)[][]>) {
  const main = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const relation = `${OFFICE}/officeDocument/2006/relationships`;
  const cell = (value: string | number, at: string) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], top: number) =>
    `<row r="${top + 1}">${cells.map((value, left) => cell(value, `${"ABCDEFGH"[left]}${top + 1}`)).join("")}</row>`;
  const each = (write: (name: string, number: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join("");
  return zipOf({
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relation}"><sheets>${each((name, number) => `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${OFFICE}/package/2006/relationships">${each((_name, number) => `<Relationship Id="rId${number}" Type="${relation}/worksheet" Target="worksheets/sheet${number}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** Node decodes GBK but does not encode it, so each character is looked up in reverse. */
export function gbkOf(text: string) {
  const pairs = Array.from({ length: 94 * 94 }, (_, at) => [0xa1 + Math.floor(at / 94), 0xa1 + (at % 94)]);
  const characters = [...new TextDecoder("gbk").decode(Uint8Array.from(pairs.flat()))];
  return Uint8Array.from(
    [...text].flatMap((one) => (one < "\x80" ? [one.charCodeAt(0)] : pairs[characters.indexOf(one)]!)),
  );
}
