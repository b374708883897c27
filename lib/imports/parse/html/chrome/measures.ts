import { hasPriceOrPhone } from "../../figures";
import { isHeading } from "../parse-html";
import { type Line, visibleLines, wordsOf } from "../visible-lines";

export const COPYRIGHT = /©|\(c\) ?\d{4}|all rights reserved|copyright \d{4}|版权所有|版權所有|ICP[备证]/i;

const LONGEST_TITLE = 20;

/** In letters. A Han character counts as two. */
export function lengthOf(text: string): number {
  return text.replace(/[^\p{L}\p{N}]+/gu, "").replace(/\p{Script=Han}/gu, "汉字").length;
}

export function isMostlyLinks(element: Element): boolean {
  if (!element.querySelector("a[href]")) return false;
  // A list of links may have a short title. A longer heading over a button is a hero's claim.
  const isTitle = ({ block, unlinked, text }: Line): boolean =>
    isHeading(block) && unlinked === text && lengthOf(text) <= LONGEST_TITLE;
  const lines = visibleLines(element).filter((line) => !isTitle(line));
  const sum = (part: "text" | "unlinked"): number => lines.reduce((total, line) => total + lengthOf(line[part]), 0);
  return sum("unlinked") * 2 < sum("text");
}

/** What a visitor would ask about: a price, a phone number or a time of day. */
export function statesFact(text: string): boolean {
  return hasPriceOrPhone(text) || /\d\s?([ap]m\b|[:：]\d\d)/i.test(text);
}

/** Links with no price among them. With prices they are a shop's or a salon's list. */
export function isBareLinks(element: Element): boolean {
  return isMostlyLinks(element) && !hasPriceOrPhone(wordsOf(element));
}
