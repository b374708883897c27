import { compile, type FormatCallback } from "html-to-text";
import { Marked } from "marked";
import { publicUrl } from "@/lib/config/environment";
import type { Locale } from "@/lib/contracts/locale";
import { doorWords } from "@/lib/i18n/door-texts";

/** A phone links whatever touches an address, so a space stands on either side of it. */
const link: FormatCallback = (element, walk, builder) => {
  const address = URL.parse(String(element.attribs?.href ?? ""), publicUrl("/"));
  const isBare = element.children[0]?.data === element.attribs?.href;
  if (!isBare || !address?.protocol.startsWith("http")) walk(element.children, builder);
  if (address?.protocol.startsWith("http")) builder.addInline(` ${address.href} `);
};

const altText: FormatCallback = (element, _walk, builder) => builder.addInline(String(element.attribs?.alt ?? ""));

const toText = compile({
  wordwrap: false,
  formatters: { link, altText },
  selectors: [
    { selector: "a", format: "link" },
    { selector: "img", format: "altText" },
    { selector: "ul", options: { itemPrefix: "· " } },
    { selector: "hr", format: "block" },
    { selector: "blockquote", options: { trimEmptyLines: true } },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: "paragraph" })),
  ],
});

/** Markdown as a messaging app shows it: no marks, each address written out, and a table as one line a row. */
export function toPlainText(markdown: string, locale: Locale): string {
  const { colon, semicolon } = doorWords[locale];
  const marked = new Marked({
    breaks: true,
    renderer: {
      html: ({ text }) => (/^<br\s*\/?>$/i.test(text) ? text : text.replaceAll("<", "&lt;")),
      // Struck out, an old price would read as the present one.
      del: () => "",
      table({ header, rows }) {
        const names = header.map(({ tokens }) => this.parser.parseInline(tokens));
        const lines = rows.map((cells) =>
          cells.flatMap(({ text, tokens }, column) =>
            text ? [names[column], this.parser.parseInline(tokens)].filter(Boolean).join(colon) : [],
          ),
        );
        return `<ul>${lines.map((cells) => `<li>${cells.join(semicolon)}</li>`).join("")}</ul>`;
      },
    },
  });
  return toText(marked.parse(markdown, { async: false })).replace(/^ (?=\d+\. )/gm, "");
}
