import { oneLine } from "@/lib/imports/text";
import { isElement } from "./parse-html";

/** `unlinked` is the part of the text that is outside links and buttons. */
export type Line = { text: string; unlinked: string; block: Element };

const BLOCK =
  /^(ADDRESS|ARTICLE|ASIDE|BLOCKQUOTE|BR|CAPTION|CENTER|D[DLT]|DETAILS|DIV|FIELDSET|FIGCAPTION|FIGURE|FOOTER|FORM|H[1-6R]|HEADER|LEGEND|LI|MAIN|NAV|[OU]L|P|PRE|SECTION|SUMMARY|TABLE|T[DHR])$/;

export function isBlock(element: Element): boolean {
  return BLOCK.test(element.tagName);
}

/** The text as a browser breaks it into paragraphs, items and cells. Code listings are passed over. */
export function visibleLines(root: Element): Line[] {
  const lines: Line[] = [];
  let [text, unlinked] = ["", ""];
  const end = (block: Element): void => {
    if (/[\p{L}\p{N}]/u.test(text)) lines.push({ text: oneLine(text), unlinked: oneLine(unlinked), block });
    text = unlinked = "";
  };
  const walk = (parent: Element, block: Element, isLinked: boolean): void => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) {
        text += node.textContent;
        unlinked += isLinked ? " " : node.textContent;
      } else if (isElement(node)) {
        const isLink = node.tagName === "BUTTON" || (node.tagName === "A" && node.hasAttribute("href"));
        if (isBlock(node)) end(block);
        if (!/^(PRE|SCRIPT|STYLE)$/.test(node.tagName)) walk(node, isBlock(node) ? node : block, isLinked || isLink);
        if (isBlock(node)) end(node);
      }
    }
  };
  walk(root, root, false);
  end(root);
  return lines;
}

/** Unlike `textContent`, it keeps the figures of two blocks apart. */
export function wordsOf(element: Element, part: "text" | "unlinked" = "text"): string {
  return visibleLines(element)
    .map((line) => line[part])
    .join("\n");
}
