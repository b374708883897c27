import { oneLine } from "@/lib/imports/text";
import { PRICE } from "../../figures";
import { classOf, neighbourOf, textOf } from "../parse-html";
import type { StyleOf } from "./page-styles";
import { textBeside } from "./text-beside";

const RAISED_CLASS = /(^|\s)(sup|superscript|align-(super|top|text-top))(\s|$)/;
const CENTS_CLASS = /cents?([^a-z]|$)|fraction|decimal|pence/i;
const ENDS_IN_PRICE = new RegExp(`${PRICE}[.,]?$`, "u");
const OPENS_WITH_SIGN = /^(\p{Sc}(?!\s?\d)|元)/u;
const TAKES_POWER = /(^|[^\p{Script=Latin}])([kcdm]?m|ft|in|yd|mi|[a-z])$|[)米]$/iu;
/** 2 and 10 take powers too. */
const CLOCK = /(?<![\d.,\p{Sc}])((?!2:|10:)(1?\d|2[0-3]):(15|30|45)|(1?\d|2[0-4]):00)$/u;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Raised digits are pence, a power or a footnote's mark. Run into the figure before them, they make another figure. */
export function readRaised(root: Element, elements: Element[], styleOf: StyleOf): void {
  const short = elements.filter((element) => /^(SU[PB]|SPAN|SMALL|I|EM|B|STRONG|FONT|DIV)$/.test(element.tagName));
  const isRaised = (element: Element): boolean =>
    element.tagName === "SUP" ||
    RAISED_CLASS.test(classOf(element)) ||
    /vertical-align:(super|top|text-top)/.test(styleOf(element));
  const marked = short.filter((element) => textOf(element).length <= 12 && /\d/.test(element.textContent ?? ""));
  const notes = new Set(
    marked.filter((mark) => isRaised(mark) && !textBeside(mark, "previousSibling").trim()).map(textOf),
  );

  for (const element of marked) {
    if (!root.contains(element)) continue;
    const text = textOf(element);
    const before = textBeside(element, "previousSibling");
    const isNote = notes.has(text) || element.querySelector('a[href*="#"]') || element.closest('a[href*="#"]');
    if (!isNote && readAsCents(element, before, isRaised(element))) continue;
    if (element.tagName === "SUB" && /\d$/.test(before)) element.before(" ");
    if (!isRaised(element) || !/^[-−+]?\d{1,3}([,–-] ?\d{1,3})*$/.test(text) || element.tagName === "DIV") continue;
    // Anything else at the top of its line is only laid out that way.
    if (element.tagName !== "SUP" && !/sup/.test(classOf(element) + styleOf(element)) && !/\d$/.test(before)) continue;
    if (/^[/⁄]\d/.test(textBeside(element, "nextSibling"))) element.before(/\d$/.test(before) ? " " : "");
    else if (/\p{Sc}\s?$/u.test(before) && !ENDS_IN_PRICE.test(before.trimEnd())) continue;
    else if (!isNote && CLOCK.test(`${before}:${text}`)) element.replaceWith(`:${text}`);
    else if (/^[23]$/.test(text) && TAKES_POWER.test(before) && !element.querySelector("a")) {
      element.replaceWith(SUPERSCRIPTS[Number(text)]!);
    } else if (!isNote && !ENDS_IN_PRICE.test(before) && (/\d$/.test(before) || TAKES_POWER.test(before))) {
      element.replaceWith(`^${text}`);
    } else
      element.replaceWith(
        ` [${text}] `.replace(/ $/, /^[\p{L}\p{N}]/u.test(textBeside(element, "nextSibling")) ? " " : ""),
      );
  }
}

/** Two digits that are set apart from the whole price just before them. */
function readAsCents(element: Element, before: string, isRaised: boolean): boolean {
  const [, point, cents, rest = ""] = /^([.,])?(\d\d)(\s?[\p{Sc}元/*].*)?$/u.exec(textOf(element)) ?? [];
  if (!cents) return false;
  const isNamed = CENTS_CLASS.test(classOf(element));
  // The pence of a price table may have a block of their own.
  const whole = (isNamed ? textBeside(element, "previousSibling", true) : before).trimEnd();
  const isSignLast = /\d[.,]?$/.test(whole) && OPENS_WITH_SIGN.test(oneLine(rest + textBeside(element, "nextSibling")));
  if (!(ENDS_IN_PRICE.test(whole) || isSignLast || (isNamed && /\d[.,]?$/.test(whole))) || /[.,]\d\d$/.test(whole))
    return false;
  const previous = neighbourOf(element, "previousSibling");
  const isRestyled =
    classOf(element) !== "" &&
    previous?.nodeType === element.ELEMENT_NODE &&
    classOf(previous as Element) !== classOf(element);
  const isSmall =
    /^(SMALL|SUB)$/.test(element.tagName) || isRestyled || /font-size/.test(element.getAttribute("style") ?? "");
  if (!isRaised && !isNamed && !(isSmall && whole === before)) return false;

  const separator = /[.,]$/.test(whole)
    ? ""
    : (point ??
      (/\d\.\d{3}$/.test(whole) || (isSignLast && /€/.test(rest + textBeside(element, "nextSibling"))) ? "," : "."));
  const last = lastTextBefore(element);
  if (last) last.textContent = `${last.textContent?.trimEnd()}${separator}${cents}`;
  element.replaceWith(rest);
  return true;
}

function lastTextBefore(element: Element): Node | undefined {
  let node: Node | undefined;
  for (let from: Node | null = element; from && !node; from = from.parentNode)
    node = neighbourOf(from, "previousSibling");
  while (node?.lastChild)
    node =
      node.lastChild.nodeType !== node.COMMENT_NODE && node.lastChild.textContent?.trim()
        ? node.lastChild
        : neighbourOf(node.lastChild, "previousSibling");
  return node;
}
