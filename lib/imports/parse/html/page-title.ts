import { all, metaContents, textOf } from "./parse-html";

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
  const isSiteName = h1 && named && h1 !== named && headingText(h1) === parts.at(-1) && inside[0] === h1;
  if (isSiteName) h1.remove();
  const heading = h1 && !isSiteName ? h1 : (named ?? (stated ? undefined : inside[0]));
  heading?.remove();
  if (heading) return headingText(heading);
  return headings.find(opensTitle) ?? parts[0] ?? headings[0] ?? "";
}

function headingText(heading: Element): string {
  return textOf(heading).replace(/^#\s+|\s*[¶🔗]$|\s+#$/gu, "");
}
