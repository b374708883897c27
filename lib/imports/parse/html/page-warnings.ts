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
const LARGE_PART = 400;
const FAX = /(fax|传真|傳真)\W{0,3}[\d ()+.-]+/gi;

type Read = Content & { hiddenTexts: string[]; article: string; facts: SiteFact[] };

/** What a reader of the page sees and its article lacks. What the whole site repeats is chrome, and no loss. */
export function lossesOf({ lines, dropped, site, hiddenTexts, article, facts }: Read): ImportWarning[] {
  const isProse = ({ text, unlinked }: Line): boolean => unlinked.length * 2 > text.length;
  const kept = lines.filter((line) => !dropped.has(line) && (isProse(line) || /\d/.test(line.text)));
  const chrome = [...dropped].filter((line) => !site?.repeats(line));
  const offered = [article, ...facts.map(({ value }) => value)].join("\n");
  // Chrome and hidden text are meant to go, so only a figure or as much prose as the article has is worth a warning.
  const telling = (texts: string[]): string => {
    const prose = texts.filter((text) => lengthOf(text) >= SHORTEST_PROSE && !COPYRIGHT.test(text));
    const isLarge = lengthOf(prose.join("")) >= Math.max(LARGE_PART, lengthOf(article) / 2);
    return texts.filter((text) => hasPriceOrPhone(text) || (isLarge && prose.includes(text))).join("\n");
  };
  const compare = (text: string, against: string): ImportWarning[] => (text ? findLosses(text, against) : []);
  const hidden = compare(telling(hiddenTexts.flatMap((text) => text.split("\n"))), article);
  return [
    ...compare(kept.map(({ text }) => text).join("\n"), article),
    ...compare(
      telling(chrome.map((line) => (hasPrice(line.text) ? line.unlinked : line.text).replace(FAX, ""))),
      offered,
    ),
    // A panel that opens in some way unknown here would otherwise go in silence.
    ...[...new Set(hidden.map(({ source }) => source))].map((source) => ({
      kind: "hiddenLeftOut" as const,
      source,
      article: "",
    })),
  ];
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
