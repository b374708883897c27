import { languageTag, type Locale } from "@/lib/contracts/locale";

export type Paragraph = {
  text: string;
  /** Who wrote the text, when it is a person's. */
  byline?: string;
  link?: { url: string; label: string };
};

export type Letter = { subject: string; body: Paragraph[]; footer: Paragraph[] };

const FONT = "font:15px/1.55 -apple-system,'Segoe UI','PingFang SC','Microsoft YaHei',sans-serif";
const BUTTON =
  "display:inline-block;padding:9px 18px;border-radius:8px;background:#1f2328;color:#fff;text-decoration:none";
const REPLY =
  "margin:0 0 16px;padding:12px 14px;border-radius:10px;background:#f1f2f4;color:#1f2328;overflow-wrap:anywhere";

export function toText({ body, footer }: Letter): string {
  const written = (paragraphs: Paragraph[]): string =>
    paragraphs.map(({ byline, text, link }) => [byline, text, link?.url].filter(Boolean).join("\n")).join("\n\n");
  return `${written(body)}\n\n-- \n${written(footer)}\n`;
}

/** It loads nothing, so nothing tells whether it was opened. */
export function toHtml({ body, footer }: Letter, locale: Locale): string {
  const notes = footer.map(({ text, link }) =>
    link ? `${escape(text)} ${anchor(link, "color:inherit")}` : escape(text),
  );
  return `<!doctype html>
<html lang="${languageTag(locale)}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body><div style="max-width:560px;padding:8px;${FONT}">
${body.map(paragraph).join("\n")}
<p style="margin:24px 0 0;padding-top:12px;border-top:1px solid #d8dadf;font-size:13px;color:#656a73">${notes.join("<br>")}</p>
</div></body></html>`;
}

function paragraph({ byline, text, link }: Paragraph): string {
  if (byline) return `<p style="${REPLY}"><b>${escape(byline)}</b><br>${escape(text)}</p>`;
  return `<p style="margin:0 0 16px">${escape(text)}</p>${link ? `<p style="margin:0">${anchor(link, BUTTON)}</p>` : ""}`;
}

function anchor({ url, label }: NonNullable<Paragraph["link"]>, style: string): string {
  return `<a href="${escape(url)}" style="${style}">${escape(label)}</a>`;
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\r?\n/g, "<br>");
}
