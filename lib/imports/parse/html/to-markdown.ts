import TurndownService from "turndown";
import { oneLine } from "@/lib/imports/text";
import { all, HEADINGS, textOf, webAddressOf } from "./parse-html";
import { decodeEmails } from "./seen/decode-emails";
import { flattenCode } from "./seen/flatten-code";
import { showAsSeen } from "./seen/show-as-seen";
import { textBeside } from "./seen/text-beside";
import { tableToMarkdown } from "./table-to-markdown";

const converter = new TurndownService({ headingStyle: "atx", hr: "---", emDelimiter: "*" });
const escapeAll = converter.escape.bind(converter);

/** An underscore inside a word means nothing in Markdown, and escaping it would spoil a quote. */
export function escapeText(text: string): string {
  return escapeAll(text).replace(/(?<=[\p{L}\p{N}])\\_(?=[\p{L}\p{N}])/gu, "_");
}

// A footnote's mark makes no link, so a quote can do without the backslashes.
converter.escape = (text) => escapeText(text).replace(/\\\[([\d, –-]+)\\\](?![(:])/g, "[$1]");
converter.addRule("table", {
  filter: "table",
  replacement: (content, table) => `\n\n${tableToMarkdown(table, (cell) => converter.turndown(cell)) ?? content}\n\n`,
});
converter.addRule("code", {
  filter: "pre",
  replacement(_content, pre) {
    const code = (pre.textContent ?? "").replace(/^\n+|\s+$/g, "");
    const language = /(?:language|lang)-([\w+#-]+)/.exec(pre.className)?.[1];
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
converter.addRule("heading", {
  filter: ["h1", "h2", "h3", "h4", "h5", "h6"],
  replacement: (content, heading) =>
    content.trim() && `\n\n${"#".repeat(Number(heading.nodeName[1]))} ${oneLine(content)}\n\n`,
});
// A quote may take one sentence of several, so each has its own strokes.
converter.addRule("struck", {
  filter: "del",
  replacement: (content) =>
    content
      .replaceAll("~~", "")
      .replace(/\S.*?(?:[。！？]+|[.!?](?=\s+\p{Lu})|(?=\s*$))/gmu, "~~$&~~")
      .replaceAll("~~~~", "~~ ~~"),
});

/** For HTML that is all content, such as a feed's entry. Changes `content`. */
export function toMarkdown(content: Element, base?: string): string {
  flattenCode(content);
  decodeEmails(content);
  showAsSeen(content);
  return markdownOfSeen(content, base);
}

/** Links become absolute, and those that cannot are left as their text. Changes `content`. */
export function markdownOfSeen(content: Element, base: string | undefined): string {
  for (const button of all(content, "button")) {
    if (/\d/.test(textOf(button)) || button.closest(HEADINGS) || button.querySelector(HEADINGS)) button.after(" ");
    else button.remove();
  }
  // Markdown takes strokes for tildes where they touch a word on one side and a currency sign on the other.
  for (const struck of all(content, "del")) {
    if (/[\p{L}\p{N}]$/u.test(textBeside(struck, "previousSibling"))) struck.before(" ");
    if (/^[\p{L}\p{N}\p{Sc}]/u.test(textBeside(struck, "nextSibling"))) struck.after(" ");
  }
  for (const link of all(content, "a")) {
    const href = link.getAttribute("href") ?? "";
    const target = /^(mailto|tel):/i.test(href) ? href : !href.startsWith("#") && webAddressOf(href, base);
    link.removeAttribute("title");
    if (/^[#¶§🔗]?$/u.test(textOf(link))) link.replaceWith(textOf(link) || !link.textContent ? "" : " ");
    else if (target && !link.querySelector("h2, h3, h4, p, div")) link.setAttribute("href", target);
    else link.removeAttribute("href");
  }
  return converter
    .turndown(content.innerHTML.replaceAll("\u200b", ""))
    .replaceAll("\u00a0", " ")
    .replace(/^(---\n\n)+|(\n\n---)+$/g, "");
}
