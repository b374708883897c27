import { all, letters, proseLength, textOf } from "./parse-html";

const NEVER_TEXT =
  "script, style, noscript, template, svg, canvas, iframe, object, embed, video, audio, title, meta, link, select, textarea, input, dialog";
const CHROME_ROLES = /^(navigation|banner|contentinfo|complementary|search|(alert)?dialog|menu(bar)?|toolbar)$/;
const CONTENT = "main, [role=main], article";

/** Words in a class or an id. A wrapper of the whole page may be named after one of the first kind. */
const FRAME_WORDS = words("nav navbar navigation topnav sidenav topbar sidebar toc table-?of-?contents");
const CHROME_WORDS = words(
  "breadcrumbs? crumbs? (?<!(card|panel|table)-+)footer foot masthead copyright pagination pager prev-?next share " +
    "sharing social related recommended comments? disqus newsletter subscribe popup modal advert advertisement ads? " +
    "adsbygoogle skip sr-only visually-hidden screen-reader headerlink feedback editsection byline lastmod " +
    "last-updated? (post|entry|article|page)-(meta|tags) edit-(this|page|link) " +
    "cookie-?(banner|notice|bar|consent|popup|law) cookiebot consent-(banner|manager) gdpr-(banner|notice) onetrust",
);
/** A bakery sells cookies, a restaurant has a menu, and a heading's wrapper is a header: these need more evidence. */
const CONSENT_WORDS = words("cookies? consent gdpr");
const LINK_WORDS = words("menu header head top bottom side banner tags? widget links");
const NOTE_WORDS = words("note tip info warning caution danger callout admonition");

const ASKS_CONSENT = /\buses? cookies\b|(accept|allow) (all )?cookies|使用\s*cookie/i;
const DATELINE = /^(last (modified|updated|edited)|(最后|最近|上次)?(修改|更新)(于|时间))[ :：].{0,20}\d.{0,150}$/i;

export function dropChrome(root: Element): void {
  for (const element of all(root, NEVER_TEXT)) element.remove();
  const total = proseLength(root);
  const walk = (parent: Element): void => {
    for (const element of [...parent.children]) {
      if (looksLikeChrome(element) && !holdsArticle(element, total)) element.remove();
      // Highlighters name their spans "comment" and "tag".
      else if (element.tagName !== "PRE" && element.tagName !== "CODE") walk(element);
    }
  };
  walk(root);
}

function looksLikeChrome(element: Element): boolean {
  const names = namesOf(element);
  switch (element.tagName) {
    case "MAIN":
      return false;
    case "NAV":
      return true;
    case "HEADER":
      return !element.closest(`${CONTENT}, section`);
    case "FOOTER":
      return !element.closest("blockquote, figure");
    case "ASIDE":
      return !NOTE_WORDS.test(names) && (names !== "" || !element.closest("article") || isMostlyLinks(element));
    case "UL":
      if (isContentsList(element)) return true;
      break;
    case "FORM":
      return letters(element) < 300;
    case "BUTTON":
      // That of an accordion is the question above an answer.
      return !element.closest("h2, h3, h4, h5, dt") && !/[?？]\W*$/.test(textOf(element)) && !/accordion/.test(names);
  }
  if (/^H\d$/.test(element.tagName)) return false;
  if (CHROME_ROLES.test(element.getAttribute("role") ?? "") || isHidden(element)) return true;
  if (element.tagName === "DIV" && isSmallPrint(element)) return true;
  if (FRAME_WORDS.test(names)) return !isSection(element) || /contents/.test(names);
  if (CHROME_WORDS.test(names)) return !isSection(element);
  if (CONSENT_WORDS.test(names))
    return letters(element) < 800 && (!element.closest(CONTENT) || ASKS_CONSENT.test(textOf(element)));
  return (
    LINK_WORDS.test(names) &&
    (isMostlyLinks(element) || (/(^| )(site-)?header( |$)/.test(names) && !element.closest(CONTENT)))
  );
}

function holdsArticle(element: Element, total: number): boolean {
  if (element.querySelector("main, [role=main]")) return true;
  if (/^(NAV|FOOTER|ASIDE)$/.test(element.tagName)) return false;
  const share = proseLength(element) / total;
  if (element.querySelector("h1")) return element.closest(CONTENT) !== null || share > 0.4;
  const names = namesOf(element);
  return (
    share > 0.6 &&
    FRAME_WORDS.test(names) &&
    /wrap|layout|container|content/.test(names) &&
    !element.ownerDocument.querySelector(CONTENT)
  );
}

/** Generators give a section the id of its heading, which may be "Feedback" or "Social media". */
function isSection(element: Element): boolean {
  const heading = element.querySelector("h2, h3, h4");
  const id = textOf(heading).toLowerCase().match(/\w+/g)?.join("-");
  return id === element.id && !/comment|newsletter|related/.test(id) && !isMostlyLinks(element);
}

/** Closed tabs and accordions hold answers, so they stay. */
function isHidden(element: Element): boolean {
  const hides = element.hasAttribute("hidden") || /display:\s*none/i.test(element.getAttribute("style") ?? "");
  if (!hides) return false;
  const around = `${namesOf(element)} ${element.getAttribute("role")} ${namesOf(element.parentElement ?? element)}`;
  return !/tab|accordion|collaps|faq|answer|panel|region/.test(around);
}

/** A line that says when the page last changed, or a consent banner with no name. */
function isSmallPrint(element: Element): boolean {
  if (element.children.length > 4 || element.querySelector("h1, h2, table, ul")) return false;
  const text = textOf(element);
  if (DATELINE.test(text)) return !element.querySelector("p, div");
  return text.length < 500 && ASKS_CONSENT.test(text) && element.querySelector("button") !== null;
}

function isContentsList(list: Element): boolean {
  const jumps = all(list, 'a[href^="#"]');
  return jumps.length > 1 && jumps.reduce((sum, link) => sum + letters(link), 0) === letters(list);
}

function isMostlyLinks(element: Element): boolean {
  return element.querySelector("a[href]") !== null && proseLength(element) < letters(element) / 2;
}

function namesOf(element: Element): string {
  const names = `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`;
  // "has-sidebar", "tag-social" and "lg:sr-only" do not say what the element is.
  return names
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/(^|\s)((has|with|no|tag|category)-|[^\s[:]*[[:])\S*/g, "")
    .trim();
}

function words(list: string): RegExp {
  return new RegExp(`(^|[\\s-])(${list.replaceAll(" ", "|")})($|[\\s-])`);
}
