import { unescape } from "node:querystring";
import { hasPrice } from "../figures";
import { all, letters, proseLength } from "./parse-html";
import { visibleLines } from "./visible-lines";

const LISTING_PATH =
  /\/(tags?|categor(y|ies)|authors?|标签|分类)(\/[^/]+)?$|\/archives?$|\/page\/\d+$|\/(19|20)\d\d\/\d\d?(\/\d\d?)?$|\/archives\/20\d\d$/i;
const LISTING_QUERY = /[?&](tag|cat|category|paged|author|m|s)=/;
const INTRODUCTION_CHARACTERS = 120;
const LONGEST_PRICE_TAG = 60;

/** A tag, archive or index page: links to articles, perhaps each with a teaser. `content` has lost its title. */
export function isListing(content: Element, url: string | undefined): boolean {
  const page = URL.parse(url ?? "");
  if (!page) return false;
  const leadsOn = (link: Element): boolean => {
    const target = URL.parse(link.getAttribute("href") ?? "", page);
    return target?.host === page.host && target.pathname + target.search !== page.pathname + page.search;
  };
  const links = all(content, "a[href]").filter(leadsOn);
  const headings = all(content, "h2, h3, h4, h5");
  const teasers = headings.filter((heading) => {
    const link = heading.closest("a[href]") ?? heading.querySelector("a[href]");
    return link && leadsOn(link) && letters(link) >= letters(heading) * 0.8;
  });
  if (links.length === 0) return false;
  // A shop's or a salon's list gives each thing its price, where a blog's teaser only happens to name one.
  const priced = hasPrice(content.textContent ?? "") ? visibleLines(content).filter(({ text }) => hasPrice(text)) : [];
  const tags = priced.filter(({ text }) => text.length <= LONGEST_PRICE_TAG);
  if (priced.length >= (teasers.length || links.length) || tags.length * 2 >= (teasers.length || links.length / 2))
    return false;
  const prose = proseLength(content);
  const linked = links.reduce((sum, link) => sum + letters(link), 0);

  const path = unescape(page.pathname).replace(/\/(index\.html?)?$/, "");
  if (LISTING_PATH.test(path) || LISTING_QUERY.test(page.search)) {
    // A shop may keep its real pages under /category/.
    if (teasers.length > 0 || prose < links.length * 300) return true;
  }
  if (teasers.length >= 3 && teasers.length >= headings.length * 0.8) return true;
  if (content.querySelector("table, pre")) return false;
  return linked > prose * 3 || (links.length >= 3 && linked > prose && prose < INTRODUCTION_CHARACTERS);
}
