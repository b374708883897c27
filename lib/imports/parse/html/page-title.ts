import { hasPrice } from "../figures";
import { all, metaContents, textOf } from "./parse-html";
import { visibleLines } from "./visible-lines";

const LONGEST_TAGLINE = 200;
const SEPARATOR = /\s+[-–—·•»:]{1,2}\s+|\s*[|｜]\s*|(?<=\p{Script=Han})[_-]|[_-](?=\p{Script=Han})/u;

/** What the page calls itself, read before its chrome is dropped: the title tag, its parts, and each h1. */
export type Names = { stated: string; parts: string[]; headings: string[] };

export function namesOfPage(root: Element): Names {
  const [siteName] = metaContents(root, "og:site_name");
  const tag = all(root, "title").find((title) => !title.closest("svg"));
  const stated = textOf(tag) || (metaContents(root, "og:title")[0] ?? "");
  const parts = stated.split(SEPARATOR).filter(Boolean);
  const own = parts.filter((part) => part !== siteName);
  return { stated, parts: own.length > 0 ? own : parts, headings: all(root, "h1").map(headingText) };
}

/** Takes the title's heading out of `content`, since the title is stored beside the body. */
export function takeTitle(content: Element, { stated, parts, headings }: Names): string {
  const inside = all(content, "h1, h2, h3").filter(headingText);
  const opensTitle = (text: string): boolean => stated.startsWith(text) && text.length >= (parts[0]?.length ?? 1);
  const named =
    inside.find((heading) => opensTitle(headingText(heading))) ??
    inside.find((heading) => parts.includes(headingText(heading)));
  // An h1 under other headings heads a section. One that only ends the title tag is the site's name.
  const h1 = inside.find((heading, place) => heading.tagName === "H1" && (place === 0 || heading === named));
  // Nor is one the title that stands as a banner over the heading which the title tag names.
  const isBanner =
    h1 &&
    named &&
    h1 !== named &&
    (headingText(h1) === parts.at(-1) ||
      (!parts.includes(headingText(h1)) &&
        !opensTitle(headingText(h1)) &&
        opensTitle(headingText(named)) &&
        standsOver(h1, named, content)));
  if (isBanner && !hasPrice(headingText(h1))) h1.remove();
  const heading = h1 && !isBanner ? h1 : (named ?? (stated ? undefined : inside[0]));
  heading?.remove();
  if (heading) return headingText(heading);
  return headings.find(opensTitle) ?? parts[0] ?? headings[0] ?? "";
}

function standsOver(banner: Element, heading: Element, content: Element): boolean {
  const lines = visibleLines(content);
  const [from = 0, to = 0] = [banner, heading].map((one) => lines.findIndex(({ block }) => one.contains(block)));
  const between = lines
    .slice(from + 1, to)
    .map(({ unlinked }) => unlinked)
    .join("");
  return between.length < (banner.parentElement?.contains(heading) ? 1 : LONGEST_TAGLINE);
}

export function headingText(heading: Element): string {
  return textOf(heading).replace(/^#\s+|\s*[¶🔗]$|\s+#$/gu, "");
}
