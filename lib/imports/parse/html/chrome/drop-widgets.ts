import { hasPriceOrPhone } from "../../figures";
import { all, ancestorsOf, HEADINGS, letters, namesOf, textOf } from "../parse-html";
import { isBlock, type Line, visibleLines, wordsOf } from "../visible-lines";
import { COPYRIGHT, isBareLinks, isMostlyLinks, lengthOf } from "./measures";

const ASKS_CONSENT = /\buses? cookies\b|(accept|allow) (all )?cookies|使用\s*cookie/i;
const DATELINE =
  /^(last (modified|updated|edited)|(posted|published) (on|by)|(最后|最近|上次)?(修改|更新|发布)(于|时间|日期)|(来源|作者)(?=[:：]))[ :：].{0,40}\d{4}/i;
const PAGER = /^[^\p{L}]*([上下]一[篇条页个]|(previous|next) (post|article|page)\b)/iu;
/** All that is left of a row of icons that a script draws. */
const SHARE_LABEL = /^(share( this( \w+)?| on)?|分享[到至]?) ?[:：]?$/i;
const PAGE_ACTION =
  /^javascript:.*print|[?&](u|url|text|body|link)=[^&]*https?(:|%3A)|[?&]share=|sharer|intent\/|\/edit\/|action=edit/i;
const TYPED_FIELD =
  "textarea, input:not([type]), input[type=text], input[type=email], input[type=search], input[type=password]";
const LONGEST_WIDGET = 500;
const SHORT = 40;

/** What a site puts inside its content, told by what it is made of. None holds a price or a phone number. */
export function dropWidgets(root: Element): void {
  const walk = (parent: Element): void => {
    for (const element of [...parent.children]) {
      if (/^(PRE|H\d)$/.test(element.tagName)) continue;
      if (isBlock(element) && element.tagName !== "MAIN" && isWidget(element)) {
        for (const promise of promisesIn(element)) element.before(promise);
        element.remove();
      } else if (element.tagName !== "P") walk(element);
    }
  };
  walk(root);
}

/** A contact form may say when to expect a reply. */
function promisesIn(widget: Element): Element[] {
  if (widget.tagName !== "FORM" || !widget.querySelector("textarea")) return [];
  return all(widget, "p").filter(
    (line) => /[.。]$/.test(textOf(line)) && !line.querySelector("label, input, textarea"),
  );
}

function isWidget(element: Element): boolean {
  const { tagName } = element;
  if (/^(LI|T[DHR]|TABLE|BR|DD)$/.test(tagName)) return false;
  const isBox = tagName !== "P";
  if (!isBox && (element.textContent ?? "").length > LONGEST_WIDGET) return false;
  const text = textOf(element);
  if (isBox && (isContentsList(element) || (tagName === "ASIDE" && isBareLinks(element)))) return true;
  if (tagName === "FOOTER" && COPYRIGHT.test(text) && !element.closest("figure, blockquote")) return true;
  if (!text || text.length > LONGEST_WIDGET || hasPriceOrPhone(text)) return false;
  const isLine = text.length < 200 && (!isBox || !element.querySelector(`p, div, li, ${HEADINGS}`));
  if (isLine && isBox && (DATELINE.test(text) || COPYRIGHT.test(text))) return true;
  if (isLine && SHARE_LABEL.test(text)) return true;
  if (isLine && PAGER.test(text) && (element.querySelector("a") || text.length < 12)) return true;
  if (!isBox || element.querySelector("h1, main")) return false;
  if (ASKS_CONSENT.test(text) && (element.querySelector("button") || /cookie|consent/.test(namesOf(element)))) {
    return !element.querySelector("h2 ~ p ~ p") && !element.matches("article, section");
  }
  const prose = wordsOf(element, "unlinked");
  if (/\d/.test(prose)) return false;
  if (tagName === "FORM") return element.querySelector(TYPED_FIELD) !== null && text.length < 300;
  const links = all(element, "a[href]");
  const actsOnPage = (link: Element): boolean =>
    PAGE_ACTION.test(link.getAttribute("href") ?? "") ||
    /\b(prev|next|tag|author)\b/.test(link.getAttribute("rel") ?? "");
  if (lengthOf(prose) >= SHORT) return false;
  // "Was this helpful?", with its two buttons.
  if (/[?？]$/.test(prose.trim()) && all(element, "button").length > 1)
    return !element.querySelector("h2 button, h3 button");
  if (links.length > 0 && links.every(actsOnPage)) return !element.querySelector("p ~ p, p ~ div");
  return tagName === "FOOTER" && links.length > 1 && !!element.parentElement?.querySelector("h1");
}

function isContentsList(list: Element): boolean {
  if (list.tagName !== "UL" && list.tagName !== "OL") return false;
  const jumps = all(list, 'a[href^="#"]').filter((link) => link.getAttribute("href") !== "#");
  const isAllJumps = jumps.length > 1 && jumps.reduce((sum, link) => sum + letters(link), 0) === letters(list);
  return isAllJumps && !hasPriceOrPhone(textOf(list));
}

/** Visitors' comments do not speak for the firm. A name alone is no proof: a page may have a section on complaints. */
export function dropComments(root: Element): Element[] {
  const named = all(
    root,
    '#comments, .comments, .comments-area, .comment-list, .commentlist, #respond, [itemtype$="/Comment"]',
  );
  const threads = named.filter(
    (thread) =>
      !thread.querySelector("h1") &&
      (thread.hasAttribute("itemtype") ||
        thread.querySelector('#comments article, time, li.comment, [id^="comment-"], form textarea')),
  );
  for (const thread of threads) thread.remove();
  return threads;
}

/** Links ahead of the page's heading are its breadcrumbs, and those after its `article` lead to other articles. */
export function dropLinksAround(scope: Element): void {
  const heading = scope.querySelector("h1") ?? scope.querySelector(HEADINGS);
  if (!heading) return;
  const isOpening = ({ block, unlinked }: Line): boolean => heading.contains(block) || lengthOf(unlinked) > SHORT;
  const isAtTop =
    heading === scope.querySelector(HEADINGS) || heading.contains(visibleLines(scope).find(isOpening)?.block ?? null);
  const path = [heading, ...ancestorsOf(heading)];
  const spine = path.slice(0, path.indexOf(scope));
  const isTrail = (element: Element): boolean => {
    const text = textOf(element);
    const leadsHere = /[>»›]/.test(text) || text.endsWith(textOf(heading));
    return leadsHere && text.length < 200 && !!element.querySelector("a[href]") && !hasPriceOrPhone(text);
  };
  const dropLinks = (element: Element, isAhead: boolean): void => {
    const isLink = element.matches("a[href]") && !/\d/.test(textOf(element));
    if (isAhead ? isLink || isBareLinks(element) || isTrail(element) : isTeasers(element)) element.remove();
    else if (!element.matches("p, li"))
      for (const child of [...element.children]) if (isBlock(child)) dropLinks(child, isAhead);
  };
  const article = spine.findIndex(({ tagName }) => tagName === "ARTICLE");
  spine.forEach((step, height) => {
    const siblings = [...(step.parentElement?.children ?? [])];
    const place = siblings.indexOf(step);
    if (isAtTop) for (const ahead of siblings.slice(0, place)) dropLinks(ahead, true);
    if (article >= 0 && height >= article) for (const after of siblings.slice(place + 1)) dropLinks(after, false);
  });
}

function isTeasers(element: Element): boolean {
  if (hasPriceOrPhone(wordsOf(element))) return false;
  const headings = all(element, HEADINGS);
  const linked = headings.filter(
    (heading) => heading.closest("a[href]") ?? heading.querySelector('a[href]:not([href^="#"])'),
  );
  return isMostlyLinks(element) || (linked.length > 0 && linked.length >= headings.length - 1);
}

/** On a page with no `main`: unnamed navigation, which is nothing but links in a row or ahead of all the prose. */
export function dropLinkBars(root: Element): void {
  const text = wordsOf(root);
  if (lengthOf(wordsOf(root, "unlinked")) < lengthOf(text) * 0.1) return;
  for (const bar of all(root, "div, section, ul, ol, p, table, td, center")) {
    if (all(bar, "a[href]").length < 2 || lengthOf(wordsOf(bar, "unlinked")) >= 8 || !isBareLinks(bar)) continue;
    const isRow = !bar.querySelector(`li, ${HEADINGS}`) && bar.tagName !== "TABLE" && !bar.closest("table:has(th)");
    if (isRow || text.startsWith(wordsOf(bar))) bar.remove();
  }
}
