import { PRICE, pricesIn } from "../../figures";
import { all, classOf, create, isElement, isHeading, namesOf, textOf } from "../parse-html";
import { isBlock, wordsOf } from "../visible-lines";
import type { StyleOf } from "./page-styles";

const STRUCK_CLASS = /(^|[\s-])(line-through|strike(through|d|out)?|struck|crossed-out)(\s|$)/;
const FORMER_PRICE =
  /(^|[\s-])((old|was|compare(-at)?|original|market|del)-?price|price-(old|was|compare|original|del)|compare-at)/;
const PERIOD = String.raw`(?:\s?(?:/|per |a |每)\s?\p{L}{1,10}\.?|起)?`;
const ONLY_PRICE = new RegExp(`^(?:from )?(?:[A-Z]{1,2}(?=\\$))?${PRICE}${PERIOD}(?: ?${PRICE}${PERIOD})?$`, "iu");
const RUN_TOGETHER = /[\p{Ll}\d.]\0(\p{Lu}\p{Ll}|\p{Sc}\s?\d)|\p{Ll}{2}\0\d|\d\0(\d|\p{Ll}{3})/u;

/** Whatever strikes text out becomes `del`. Without the stroke, an old price would read as the price. */
export function markStruck(elements: Element[], styleOf: StyleOf): void {
  for (const element of elements) {
    const names = element.hasAttribute("class") ? namesOf(element).replace(/\S*:\S*/g, "") : "";
    const isStruck =
      /^(S|STRIKE)$/.test(element.tagName) || STRUCK_CLASS.test(names) || styleOf(element).includes("line-through");
    if (isStruck || element.tagName === "DEL" || (FORMER_PRICE.test(names) && hasLowerPriceBeside(element)))
      strike(element);
  }
}

/** A linked style sheet draws the stroke, and only the name and the new price tell of it. */
function hasLowerPriceBeside(element: Element): boolean {
  const amountsIn = (one: Element | null): number[] =>
    pricesIn(textOf(one)).map((price) => Number(price.replace(/[.,]\d\d?(?!\d)|\D/g, "")));
  const [own, ...others] = amountsIn(element);
  return own !== undefined && others.length === 0 && amountsIn(element.parentElement).some((amount) => amount < own);
}

/** Markdown's strokes cannot span blocks, so each block is struck by itself. */
function strike(element: Element): void {
  const hasBlocks = all(element, "*").some((inner) => isBlock(inner) && inner.tagName !== "BR");
  if (!hasBlocks) return void element.append(create(element, "del", ...element.childNodes));
  for (const node of [...element.childNodes]) {
    if (isElement(node)) strike(node);
    else if (node.nodeType === node.TEXT_NODE && node.textContent?.trim())
      node.replaceWith(create(element, "del", node.textContent));
  }
  if (element.tagName === "DEL") element.replaceWith(create(element, "div", ...element.childNodes));
}

/** A style sheet sets neighbours apart that the markup runs together: "SaleSold out", "£2530 min". */
export function spaceNeighbours(elements: Element[]): void {
  for (const element of elements) {
    let next = element.nextSibling;
    while (next && (next.nodeType === next.COMMENT_NODE || next.textContent === "")) next = next.nextSibling;
    if (!next || !isElement(next) || isBlock(element) || isBlock(next)) continue;
    const seam = `${element.textContent?.slice(-2)}\0${next.textContent?.slice(0, 3)}`;
    // An editor may split one word or figure into spans that look the same.
    const isAlike = element.tagName === next.tagName && classOf(element) === classOf(next);
    const isLaidOut = /flex|grid/.test(classOf(element.parentElement) + element.parentElement?.getAttribute("style"));
    const mayBeOne = /\d\0\d/.test(seam) && !isLaidOut && (isAlike || !classOf(element) || !classOf(next));
    if (RUN_TOGETHER.test(seam) && !mayBeOne && !element.closest("code")) element.after(" ");
  }
}

/** A price card sets its price as a heading, or in pieces. It is a line of text, under the name of its plan. */
export function joinPrices(root: Element, elements: Element[]): void {
  for (const element of elements) {
    if (!isHeading(element) && element.tagName !== "DIV" && element.tagName !== "P") continue;
    const hasPieces = element.childElementCount > 1 && element.childElementCount < 6;
    if (!(isHeading(element) || hasPieces) || !ONLY_PRICE.test(textOf(element)) || !root.contains(element)) continue;
    const isInPieces = !element.querySelector("del, a") && pricesIn(textOf(element)).length === 1;
    // Two blocks of digits are two figures.
    if (/\d\n\d/.test(wordsOf(element))) continue;
    const whole = textOf(element).replace(/(?<=^\p{Sc}) | (?=\/)/gu, "");
    element.replaceWith(isInPieces ? create(element, "p", whole) : create(element, "div", ...element.childNodes));
  }
}
