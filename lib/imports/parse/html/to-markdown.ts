import TurndownService from "turndown";
import { all, textOf, webAddressOf } from "./parse-html";
import { tableToMarkdown } from "./table-to-markdown";

const converter = new TurndownService({ headingStyle: "atx", hr: "---", emDelimiter: "*" });
const escapeAll = converter.escape.bind(converter);

/** An underscore inside a word means nothing in Markdown, and escaping it would spoil a quote. */
export function escapeText(text: string): string {
  return escapeAll(text).replace(/(?<=[\p{L}\p{N}])\\_(?=[\p{L}\p{N}])/gu, "_");
}

converter.escape = escapeText;
converter.addRule("table", {
  filter: "table",
  replacement: (content, table) => `\n\n${tableToMarkdown(table, (cell) => converter.turndown(cell)) ?? content}\n\n`,
});
converter.addRule("code", {
  filter: "pre",
  replacement(_content, pre) {
    const code = (pre.textContent ?? "").replace(/^\n+|\s+$/g, "");
    const language = /(?:language|lang)-([\w+#-]+)/.exec(`${pre.className} ${pre.firstElementChild?.className}`)?.[1];
    const fence = (code.match(/`{3,}/g) ?? []).reduce((longest, run) => (run >= longest ? `${run}\`` : longest), "```");
    return `\n\n${fence}${language ?? ""}\n${code}\n${fence}\n\n`;
  },
});
converter.addRule("item", {
  filter: "li",
  replacement(content, item) {
    const list = item.parentElement;
    const number = (): number =>
      Number(list?.getAttribute("start") ?? 1) + Array.from(list?.children ?? []).indexOf(item);
    const marker = list?.nodeName === "OL" ? `${number()}. ` : "- ";
    return content.trim() && `${marker}${content.trim().replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`)}\n`;
  },
});
// The question of an accordion or a definition list heads its answer.
converter.addRule("term", {
  filter: ["summary", "dt", "button"],
  replacement: (content, term) =>
    /^H\d$|^DT$/.test(term.parentNode?.nodeName ?? "") || /^\s*(#|$)/.test(content)
      ? content
      : `\n\n### ${content.trim()}\n\n`,
});
// Without the strokes, an old price would read as the price.
converter.addRule("struck", { filter: ["del", "s"], replacement: (content) => content && `~~${content}~~` });

/** Changes `content`. Links become absolute, and those that cannot are left as their text. */
export function toMarkdown(content: Element, base?: string): string {
  for (const element of all(content, "img, script, style, .gutter, .lnt, .ln, .linenos")) element.remove();
  for (const lineBreak of all(content, "pre br")) lineBreak.replaceWith("\n");
  for (const link of all(content, "a")) {
    const href = link.getAttribute("href") ?? "";
    const target = /^(mailto|tel):/i.test(href) ? href : !href.startsWith("#") && webAddressOf(href, base);
    link.removeAttribute("title");
    if (/^[#¶§🔗]?$/u.test(textOf(link))) link.replaceWith(textOf(link) || !link.textContent ? "" : " ");
    else if (target && !link.querySelector("h2, h3, h4, p, div")) link.setAttribute("href", target);
    else link.removeAttribute("href");
  }
  return converter
    .turndown(content.innerHTML)
    .replaceAll("\u00a0", " ")
    .replace(/^(---\n\n)+|(\n\n---)+$/g, "");
}
