import type { ImportWarning } from "@/lib/contracts/imports";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { hasPrice, hasPriceOrPhone } from "../figures";
import { findLosses } from "../find-losses";
import { COPYRIGHT, lengthOf } from "./chrome/measures";
import type { Content } from "./find-content";
import { all, create, letters } from "./parse-html";
import { UNREAD_ICON } from "./seen/read-icons";
import { holdsData, SPAN_LIMIT } from "./table-to-markdown";
import { markdownOfSeen } from "./to-markdown";
import { type Line, wordsOf } from "./visible-lines";

const MOST_TABLES = 5;
const SHORTEST_PROSE = 60;
const LOOK_AHEAD = 5_000;
const LARGE_PART = 400;
const FAX = /(fax|传真|傳真)\W{0,3}[\d ()+.-]+/gi;

type Read = Content & { hiddenTexts: string[]; article: string; facts: SiteFact[] };

/** What a reader of the page sees and its article lacks. What the whole site repeats is chrome, and no loss. */
export function lossesOf({ lines, dropped, site, hiddenTexts, article, facts }: Read): ImportWarning[] {
  const isProse = ({ text, unlinked }: Line): boolean => unlinked.length * 2 > text.length;
  const kept = lines.filter((line) => !dropped.has(line) && (isProse(line) || /\d/.test(line.text)));
  const chrome = [...dropped]
    .filter((line) => !site?.repeats(line))
    .map((line) => (hasPrice(line.text) ? line.unlinked : line.text).replace(FAX, ""));
  const offered = facts.map(({ value }) => value);
  const hidden = compare(
    telling(
      hiddenTexts.flatMap((text) => text.split("\n")),
      article,
      [],
    ),
    article,
  );
  return [
    ...compare(reworded(kept, article), article),
    ...compare(telling(chrome, article, offered), [article, ...offered].join("\n")),
    // A panel that opens in some way unknown here would otherwise go in silence.
    ...[...new Set(hidden.map(({ source }) => source))].map((source) => ({
      kind: "hiddenLeftOut" as const,
      source,
      article: "",
    })),
  ];
}

function compare(texts: string[], article: string): ImportWarning[] {
  return texts.length > 0 ? findLosses(texts.join("\n"), article) : [];
}

/** Most lines stand in the article to the letter and in order, and need no closer look. */
function reworded(lines: Line[], article: string): string[] {
  let from = 0;
  return lines.flatMap(({ text }) => {
    const at = article.slice(from, from + text.length + LOOK_AHEAD).indexOf(text);
    const end = from + at + text.length;
    if (at < 0 || /^[.,]?\d/.test(article.slice(end, end + 2))) return text;
    from = end;
    return [];
  });
}

/** Chrome and hidden text are meant to go, so only a figure or half an article's worth of prose is worth a warning. */
function telling(texts: string[], article: string, offered: string[]): string[] {
  const prose = new Set(texts.filter((text) => lengthOf(text) >= SHORTEST_PROSE && !COPYRIGHT.test(text)));
  const length = lengthOf([...prose].join(""));
  const isLarge = length >= LARGE_PART && length * 2 >= lengthOf(article);
  const hasFigure = (text: string): boolean =>
    hasPriceOrPhone(offered.reduce((rest, fact) => rest.replace(fact, ""), text));
  return texts.filter((text) => hasFigure(text) || (isLarge && prose.has(text)));
}

/** Tables of data whose rows, columns or icons do not survive as Markdown. */
export function unreadTables(content: Element): ImportWarning[] {
  return all(content, "table")
    .filter(isUnread)
    .slice(0, MOST_TABLES)
    .map((table) => ({
      kind: "tableUnread",
      source: all(table, "tr")
        .filter((row) => row.closest("table") === table)
        .map(rowText)
        .join("\n"),
      article: markdownOfSeen(create(table, "div", table.cloneNode(true)), undefined),
    }));
}

function isUnread(table: Element): boolean {
  if (!holdsData(table))
    return (
      table.getAttribute("role") !== "presentation" &&
      all(table, "th").filter((cell) => cell.closest("table") === table).length > 1
    );
  const isTooWide = (cell: Element): boolean => Number(cell.getAttribute("rowspan")) > SPAN_LIMIT;
  return (
    all(table, "[rowspan]").some(isTooWide) ||
    (all(table, "tr").length > 1 && all(table, `[${UNREAD_ICON}]`).some((cell) => !letters(cell)))
  );
}

function rowText(row: Element): string {
  const shown = (cell: Element): string =>
    wordsOf(cell).replaceAll("\n", " ") || (cell.hasAttribute(UNREAD_ICON) ? "▣" : "");
  return [...row.children].map(shown).join(" | ");
}
