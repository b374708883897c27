import { all, create } from "../parse-html";
import { wordsOf } from "../visible-lines";
import { findHidden, findOtherStates } from "./find-hidden";
import { findPanels } from "./find-panels";
import { labelPanels } from "./label-panels";
import { pageStyles } from "./page-styles";
import { readControls } from "./read-controls";
import { readIcons } from "./read-icons";
import { joinPrices, markStruck, spaceNeighbours } from "./read-prices";
import { readRaised } from "./read-raised";

const NEVER_TEXT = /^(SCRIPT|STYLE|NOSCRIPT|TEMPLATE|CANVAS|IFRAME|OBJECT|EMBED|VIDEO|AUDIO|META|LINK|DATALIST|RP)$/;
const TAG_OF_ROLE: Record<string, string> = {
  table: "table",
  grid: "table",
  row: "tr",
  cell: "td",
  gridcell: "td",
  columnheader: "th",
  rowheader: "th",
};

/**
 * Rewrites the markup so that its text alone says what a reader sees, with every tab and answer open. Returns the text
 * of what the page hides for good.
 */
export function showAsSeen(root: Element): string[] {
  const sent = all(root, "*");
  const styleOf = pageStyles(root, sent);
  for (const element of [...sent.filter(isNeverText), ...findOtherStates(sent)]) element.remove();

  const elements = all(root, "*");
  const hidden = findHidden(root, elements, styleOf);
  const panels = findPanels(elements, hidden);
  const closed = [...hidden].filter((element) => !panels.has(element) && !holdsOnlyPanels(element, panels));
  const hiddenTexts = closed
    .filter((element) => !element.matches("dialog, [role$=dialog], .modal"))
    .map((element) => wordsOf(element));
  for (const element of closed) element.remove();
  markStruck(elements, styleOf);
  readRaised(root, elements, styleOf);
  labelPanels(root, panels);
  asTables(root);

  const shown = all(root, "*");
  readIcons(root, shown);
  readControls(shown);
  for (const element of all(root, "select, option, textarea, title")) element.textContent = "";
  spaceNeighbours(shown);
  joinPrices(root, shown);
  return hiddenTexts;
}

function isNeverText(element: Element): boolean {
  return NEVER_TEXT.test(element.tagName.toUpperCase());
}

/** A wrapper that is hidden until its script has set the tabs up. */
function holdsOnlyPanels(element: Element, panels: Map<Element, unknown>): boolean {
  return element.childElementCount > 0 && [...element.children].every((child) => panels.has(child));
}

/** Blocks that ARIA calls a table. */
function asTables(root: Element): void {
  for (const table of all(root, "div[role=table], div[role=grid]")) {
    for (const part of [table, ...all(table, "[role]")].reverse()) {
      const role = part.getAttribute("role") ?? "";
      const rows = part === table ? all(table, "tr") : undefined;
      if (!Object.hasOwn(TAG_OF_ROLE, role) || rows?.length === 0) continue;
      const tag = TAG_OF_ROLE[role]!;
      const made = create(part, tag, ...(rows ?? (tag === "tr" ? all(part, "th, td") : part.childNodes)));
      made.setAttribute("colspan", part.getAttribute("aria-colspan") ?? "1");
      if (rows) part.append(made);
      else part.replaceWith(made);
    }
  }
}
