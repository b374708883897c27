import { hasPrice, hasPriceOrPhone } from "../../figures";
import { headingText, type Names } from "../page-title";
import { all, letters, namesOf, proseLength } from "../parse-html";
import { wordsOf } from "../visible-lines";
import { COPYRIGHT, isBareLinks, lengthOf } from "./measures";

const NAVIGATION = "nav, [role=navigation], [role=search], [role=menu], [role=menubar], [role=toolbar], search";
const EDGE = named("header|head|masthead|top|top-?bar|footer|foot|bottom|copyright|colophon");
const SIDE = named("side-?bar|side|aside|secondary|widget-area");
const LINKS =
  /(^|[\s-])(nav|navbar|navigation|[a-z]*menu|toc|(bread)?crumbs?|pagination|pager|links|tags|share|social|related)([\s-]|$)/;
const SHORTEST_HERO = 80;
const LONGEST_MENU_TITLE = 20;
const MOST_LINKS_AMONG_TABS = 8;

/** Before the tabs are read, which may be in a `nav` too. A menu is often most of a page's markup. */
export function dropMenus(root: Element): void {
  dropNavigation(
    root,
    (navigation) =>
      all(navigation, "a").filter((link) => !link.getAttribute("href")?.startsWith("#")).length > MOST_LINKS_AMONG_TABS,
  );
}

export function dropNavigation(root: Element, isMenu: (navigation: Element) => boolean = () => true): void {
  for (const navigation of all(root, NAVIGATION)) {
    if (!root.contains(navigation) || !isMenu(navigation)) continue;
    // An unclosed tag makes the rest of the page part of the menu.
    if (navigation.querySelector("main, [role=main], article h1")) continue;
    const hasFigure = hasPriceOrPhone(navigation.textContent ?? "") && hasPriceOrPhone(wordsOf(navigation, "unlinked"));
    if (!hasFigure) navigation.remove();
  }
}

/**
 * Drops what frames the content. A class counts only outside `main`, as a whole name, and beside the page's heading: the
 * header or footer of a card is further in. Returns the sidebars of a page with no `main`, which may be its own.
 */
export function dropFrame(root: Element, main: Element | undefined, names: Names): Element[] {
  const sides: Element[] = [];
  const total = main ? 0 : proseLength(root);
  const headings = all(root, "h1");
  const holdsPage = (element: Element): boolean =>
    main ? element.contains(main) : proseLength(element) > total * 0.6 && !!element.querySelector("h1, h2, h3, p");
  const isOnSpine = (parent: Element): boolean =>
    parent === root ||
    !!main ||
    headings.some((h1) => parent.contains(h1)) ||
    (headings.length === 0 && holdsPage(parent));

  const walk = (parent: Element, mayBeOuter: boolean): void => {
    let isOuter = mayBeOuter;
    for (const element of [...parent.children]) {
      // On a page with no `main`, the block that holds the heading is the content from there on.
      if (element.tagName === "H1" && !main && parent !== root) isOuter = false;
      if (element === main || /^(P|PRE|H\d|A|SPAN|ARTICLE)$/.test(element.tagName)) continue;
      const own = namesOf(element);
      const isLandmark = element.matches("header, footer, [role=banner], [role=contentinfo]");
      const isEdge = isOuter && (isLandmark || EDGE.test(own));
      const isSide = isOuter && (element.matches("aside, [role=complementary]") || SIDE.test(own));
      if (
        isEdge &&
        isSiteEdge(element, names, headings) &&
        (isLandmark ? !element.contains(main ?? null) : !holdsPage(element))
      ) {
        element.remove();
      } else if (LINKS.test(own) && !element.querySelector("h1, main") && isBareLinks(element)) {
        // A menu's box may have a title.
        const isTitled =
          parent !== root && letters(parent) - letters(element) < LONGEST_MENU_TITLE && isBareLinks(parent);
        (isTitled && !parent.querySelector("h1, main") ? parent : element).remove();
      } else {
        if (isSide && !main && !holdsPage(element) && !element.querySelector("h1")) sides.push(element);
        const isSection = element.tagName === "SECTION" && !element.contains(main ?? null);
        walk(element, isOuter && !isSection && (isOnSpine(element) || element.childElementCount === 1));
      }
    }
  };
  walk(root, true);
  return sides;
}

/** A header that bears the page's own heading opens its content. */
function isSiteEdge(element: Element, { stated }: Names, headings: Element[]): boolean {
  const text = wordsOf(element, "unlinked");
  const h1 = element.querySelector("h1");
  if (!h1 || headings.length > 1 || h1.querySelector("a") || h1.closest("a") || COPYRIGHT.test(text)) return true;
  const isTitle = stated.startsWith(headingText(h1)) && lengthOf(text) > lengthOf(headingText(h1));
  return !isTitle && !hasPrice(text) && lengthOf(text) < SHORTEST_HERO;
}

function named(names: string): RegExp {
  const whole = `((site|page|main|global|web|left|right)-?|[a-z]-)?(${names})(-?(wrap|wrapper|box|bg|area|inner|container|\\d))?`;
  return new RegExp(`(^|\\s)${whole}(\\s|$)`);
}
