import { all, ancestorsOf, classOf, letters, namesOf, textOf } from "../parse-html";
import type { StyleOf } from "./page-styles";

/** Classes that mean the same in every framework that has them. */
const HIDING_CLASS =
  /(^|\s)(hidden|hide|d-none|is-hidden|u-hidden|layui-hide|w-condition-invisible|w-form-(done|fail)|modal|collapse)(\s|$)/;
const SHOWING_CLASS =
  /(^|\s)((sm|md|lg|\d?xl):(block|inline|flex|grid|table|contents)|d-(sm|md|lg|x?xl)-(?!none)|(show|in)(\s|$))/;
const NARROW_ONLY = /(^|\s)((sm|md|lg|xl):hidden|d-(sm|md|lg|xl)-none|visible-xs|elementor-hidden-desktop)(\s|$)/;
const HIDING_STYLE = /(^|;)(display:none|visibility:hidden(?!.*animation)|(left|top|text-indent):-\d{4})/;
const STOCK_BADGE = /sold-?out|out-of-stock/;

/** What the page does not show until the reader does something, if ever. */
export function findHidden(root: Element, elements: Element[], styleOf: StyleOf): Set<Element> {
  const hidden = elements.filter((element) => {
    const classes = classOf(element);
    if (element.hasAttribute("hidden") || HIDING_STYLE.test(styleOf(element))) return true;
    if (element.tagName === "DIALOG" || /dialog$/.test(element.getAttribute("role") ?? "")) return true;
    if (NARROW_ONLY.test(classes)) return isSaidTwice(element);
    return HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes);
  });
  // Some sites hide the whole page until their script has run.
  const page = root.querySelector("main, [role=main]") ?? root.querySelector("h1");
  const isWholePage = (element: Element): boolean => element.contains(page) && letters(element) > letters(root) / 2;
  return new Set(hidden.filter((element) => !isWholePage(element)));
}

/** The copy for phones of something that the page also lays out for wide screens. */
function isSaidTwice(element: Element): boolean {
  const rest = textOf(element.parentElement).replace(textOf(element), "");
  return (textOf(element).match(/\p{L}+|[\d.,]*\d/gu) ?? []).every((word) => rest.includes(word));
}

/** A shop's theme sends a price in each of its states, and its style sheet shows the one that the product is in. */
export function findOtherStates(elements: Element[]): Element[] {
  return elements.filter((element) => {
    const part = /(?:^|\s)price__(?:badge-+)?(regular|sale|sold-out)(?:\s|$)/.exec(classOf(element))?.[1];
    const price = part && element.closest(".price");
    if (!price) return STOCK_BADGE.test(classOf(element)) && isBeliedByCart(element);
    const isOnSale = price.classList.contains("price--on-sale");
    if (part === "sold-out") return !price.classList.contains("price--sold-out");
    const hasBoth = all(price, ".price__regular, .price__sale").length > 1;
    return (hasBoth || /badge/.test(classOf(element))) && (part === "sale") !== isOnSale;
  });
}

/** "Sold out" on a product that can be put in the basket. */
function isBeliedByCart(badge: Element): boolean {
  if (!/badge/.test(namesOf(badge)) || letters(badge) > 20) return false;
  for (const above of ancestorsOf(badge)) {
    if (STOCK_BADGE.test(classOf(above)) || all(above, "h1, h2, h3").length > 1) return false;
    const [cart] = all(above, 'form[action*="cart"] button:not([type=button]), button[name*="add"]');
    if (cart) return !cart.hasAttribute("disabled") && textOf(cart).toLowerCase() !== textOf(badge).toLowerCase();
  }
  return false;
}
