import { Readability } from "@mozilla/readability";
import { type Names, takeTitle } from "./page-title";
import { all, letters, parseFragment, proseLength } from "./parse-html";

const BLOCKS = "div, section, ul, ol, p, table, td, center";

/** The article and its title, in a page whose chrome has been dropped. */
export function findContent(root: Element, names: Names): { title: string; content: Element } {
  const main = all(root, "main, [role=main]").find((element) => letters(element) > 0);
  const frame = main ?? root;
  const total = proseLength(frame);
  const article = all(frame, "article, [itemprop=articleBody]").find((one) => proseLength(one) > total * 0.7);
  if (!article && !main) dropLinkBars(root);
  const title = takeTitle(article?.querySelector("h1") ? article : frame, names);
  return { title, content: article ?? main ?? readablePart(root) };
}

/** Readability is made for long prose: on a short page, or one of many sections, it would cut what the site says. */
function readablePart(root: Element): Element {
  const { ownerDocument } = parseFragment(root.innerHTML);
  const content = new Readability(ownerDocument, { keepClasses: true }).parse()?.content;
  const readable = parseFragment(content ?? "");
  const keepsStructure = ["table", "pre", "li", "h1, h2, h3"].every(
    (tag) => all(readable, tag).length >= all(root, tag).length,
  );
  return keepsStructure && proseLength(readable) > proseLength(root) * 0.7 ? readable : root;
}

/** Unnamed navigation: nothing but links, before or after all of the prose. */
function dropLinkBars(root: Element): void {
  const bars = all(root, BLOCKS).filter((block) => all(block, "a[href]").length > 1 && proseLength(block) < 8);
  const page = root.textContent ?? "";
  if (proseLength(root) < letters(root) * 0.2) return;
  const heading = root.querySelector("h1, h2");
  for (const bar of bars) {
    const text = bar.textContent ?? "";
    const isAbove =
      heading && !bar.contains(heading) && page.indexOf(text) < page.lastIndexOf(heading.textContent ?? "");
    const isRow = !bar.querySelector("li") && bar.tagName !== "TABLE" && !bar.closest("th, table table");
    if (isAbove || isRow || page.trimStart().startsWith(text.trim())) bar.remove();
  }
}
