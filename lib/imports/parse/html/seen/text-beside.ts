import { isElement } from "../parse-html";
import { isBlock } from "../visible-lines";

const ENOUGH = 24;

/** The few characters on one side of an element, in its own line unless `acrossBlocks`. */
export function textBeside(element: Element, side: "previousSibling" | "nextSibling", acrossBlocks = false): string {
  const parts: string[] = [];
  const ends = (node: Node): boolean => !acrossBlocks && isElement(node) && isBlock(node);
  const joined = (): string => (side === "nextSibling" ? parts : parts.toReversed()).join("").replace(/\s+/g, " ");
  for (let from: Node | null = element; from && !ends(from); from = from.parentNode) {
    for (let node = from[side]; node; node = node[side]) {
      if (ends(node) || joined().length >= ENOUGH) return joined();
      const text = node.nodeType === node.COMMENT_NODE ? "" : (node.textContent ?? "");
      parts.push(side === "nextSibling" ? text.slice(0, 10 * ENOUGH) : text.slice(-10 * ENOUGH));
    }
  }
  return joined();
}
