import { oneLine } from "@/lib/imports/text";
import { hasPriceOrPhone, PRICE } from "../../figures";
import { all, classOf, isElement, neighbourOf, textOf } from "../parse-html";

const SPOKEN_ONLY =
  /(^|\s)(sr-only|visually-?hidden|screen-reader(-text|-only)?|show-for-sr|[a-z]+-(screen-only|offscreen))(\s|$)/;
const ICON_NAME = /(^|[\s_-])(icons?|iconfont|fa[bsrl]?|bi|glyphicon|dashicons|material-symbols)([\s_-]|$)/;
const YES = /(^|[^a-z])(check(mark)?|tick|yes|done|ok|true|dui(hao)?|gou)([^a-z]|$)/;
const NO = /(^|[^a-z])(x(mark)?|times|cross|close|clear|cancel|remove|no|false|ban|cuo|cha)([^a-z]|$)/;
const DENIES = /^(no|not\b.*|un(available|supported)|excluded|[不无否没].*)$/i;
const OPENS_WITH_PRICE = new RegExp(`^\\W{0,3}${PRICE}`, "u");
const CELL = "td, th";

/** Set on a cell whose picture says something that could not be put in words. */
export const UNREAD_ICON = "data-unread-icon";

/** Puts in words the icons that say something: a tick in a table, a cross before a feature, a picture of a price. */
export function readIcons(root: Element, elements: Element[]): void {
  const spoken = elements.filter(
    (element) => SPOKEN_ONLY.test(classOf(element)) && !/not-sr-only/.test(classOf(element)),
  );
  const icons = elements.filter(isIcon);
  if (spoken.length + icons.length === 0) return;
  const [yes, no] = /\p{Script=Han}{2}/u.test(root.textContent ?? "") ? ["是", "否"] : ["Yes", "No"];
  const marks = new Set([...spoken, ...icons]);
  const labels = new Set(spoken.filter(labelsPrice));

  for (const mark of [...spoken, ...icons]) {
    if (!root.contains(mark)) continue;
    const isSpoken = SPOKEN_ONLY.test(classOf(mark));
    const stated = isSpoken ? textOf(mark) : statedName(mark);
    const shape = shapeOf(mark);
    const meaning = YES.test(shape) ? yes : NO.test(shape) ? no : "";
    const holder = mark.closest(`${CELL}, li, dd`);
    const isControl = mark.closest("a[href], button, summary") !== null;
    const own = holder ? textWithout(holder, marks) : "";

    if (holder?.matches(`${CELL}, dd`) && !own && !(isControl && !stated)) {
      const words = stated && !/icon|\.(png|svg|gif|jpe?g)$/i.test(stated) ? stated : meaning;
      // A picture in the first column shows what its row is about.
      if (!words && holder.previousElementSibling) holder.setAttribute(UNREAD_ICON, "");
      if (words) holder.textContent = words;
      else if (mark !== holder) mark.remove();
    } else if (holder && own && !isControl && (DENIES.test(stated) || (!stated && meaning === no))) {
      // A crossed-out feature would otherwise read as one that the plan has.
      for (const other of all(holder, "*").filter((one) => marks.has(one))) other.remove();
      lastTextOf(holder).after(` (${stated.replace(/[:：]$/, "") || no})`);
    } else if (labels.has(mark) || isOnlyMention(mark, stated)) mark.replaceWith(` ${stated} `);
    else if (/^\p{Extended_Pictographic}\ufe0f?$/u.test(stated)) mark.replaceWith(stated);
    else if (!/^(H\d|TD)$/.test(mark.tagName)) mark.replaceWith(isSpoken && /^[.,]$/.test(stated) ? stated : "");
  }
}

function isIcon(element: Element): boolean {
  const tag = element.tagName.toUpperCase();
  if (tag === "SVG" || tag === "IMG") return true;
  // A style sheet draws it in the empty cell.
  if (tag === "TD") return !element.firstElementChild && !textOf(element) && saysYesOrNo(element);
  if (tag === "INPUT")
    return element.getAttribute("type") === "checkbox" && element.hasAttribute("disabled") && !!element.closest(CELL);
  if (tag !== "I" && tag !== "SPAN" && tag !== "EM" && !tag.endsWith("-ICON")) return false;
  if (element.firstElementChild && element.getAttribute("role") !== "img") return false;
  // An icon font draws a private character, or a word such as "check_circle".
  const isLigature = /material-(icons|symbols)/.test(classOf(element));
  const isWordless = !/[\p{L}\p{N}\p{S}\p{P}]/u.test(element.textContent ?? "");
  return (
    isLigature ||
    (isWordless && (ICON_NAME.test(classOf(element)) || !!element.closest(CELL)) && element.hasAttributes())
  );
}

function saysYesOrNo(cell: Element): boolean {
  return cell.hasAttribute("aria-label") || YES.test(shapeOf(cell)) || NO.test(shapeOf(cell));
}

function statedName(icon: Element): string {
  const named = (one: Element | null): string | undefined =>
    ["aria-label", "alt", "title"].map((name) => one?.getAttribute(name)).find(Boolean) ?? undefined;
  const drawn = all(icon, "title, text").map(textOf).join(" ");
  const wrapper = icon.parentElement && !textOf(icon.parentElement) ? named(icon.parentElement) : undefined;
  return oneLine(named(icon) ?? (drawn || wrapper));
}

/** What the icon's class, file or symbol is called. */
function shapeOf(icon: Element): string {
  if (icon.tagName === "INPUT") return icon.hasAttribute("checked") ? "yes" : "no";
  const use = icon.querySelector("use");
  const file = (icon.getAttribute("src") ?? use?.getAttribute("href") ?? use?.getAttribute("xlink:href"))?.replace(
    /^data:.*|.*[/#]|\?.*/g,
    "",
  );
  // Utility classes such as "space-x-2" and "no-print" name no shape.
  const classes = classOf(icon)
    .split(/\s+/)
    .filter((name) => !/-x-(\d|auto|px)|^no-|^fa-\dx$/.test(name));
  const names = [...classes, file, icon.getAttribute("alt"), icon.getAttribute("data-icon"), icon.getAttribute("name")];
  return `${names.join(" ")} ${/material/.test(classOf(icon)) ? textOf(icon) : ""}`
    .toLowerCase()
    .replace(/\dx\d?/g, "");
}

/** "Sale price", before the price itself. */
function labelsPrice(label: Element): boolean {
  const next = neighbourOf(label, "nextSibling") ?? neighbourOf(label.parentElement ?? label, "nextSibling");
  return !/\d/.test(textOf(label)) && OPENS_WITH_PRICE.test(oneLine(next?.textContent));
}

/** A price or number that stands nowhere near it in other text. */
function isOnlyMention(mark: Element, stated: string): boolean {
  if (!hasPriceOrPhone(stated)) return false;
  const digits = (text: string): string => text.replace(/\D/g, "");
  const around = mark.parentElement ? textWithout(mark.parentElement, new Set([mark])) : "";
  return !digits(around).includes(digits(stated));
}

function textWithout(element: Element, marks: Set<Element>): string {
  return [...element.childNodes]
    .map((node) => {
      if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? node.textContent : "";
      return marks.has(node) ? "" : textWithout(node, marks);
    })
    .join("")
    .trim();
}

function lastTextOf(element: Element): ChildNode {
  const last = [...element.childNodes].findLast(
    (node) => node.nodeType !== node.COMMENT_NODE && node.textContent?.trim(),
  );
  return last && isElement(last) ? lastTextOf(last) : (last ?? element);
}
