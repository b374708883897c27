import { z } from "zod";
import type { PageMarkup } from "@/lib/contracts/articles";
import type { FoundArticle } from "../reading";
import { chosenSlug } from "../slugs";
import { oneLine } from "../text";
import type { Place } from "./file-place";
import { type FrontMatter, splitFrontMatter } from "./front-matter";
import { fillPermalink } from "./permalink";
import { CODE, plainMarkdown } from "./plain-markdown";
import { statedDate, statedDay } from "./stated-date";

const LEADING_HEADING = /^\s*(?:#[ \t]+(.+?)(?:[ \t]+#+)?|(\S.*)\n={3,})[ \t]*(?:\n|$)/;

/** Docusaurus reads a ".md" file as MDX too. */
const USES_COMPONENTS = /^import\s[^;]{1,300}?\sfrom\s+["']|^<Tabs\b|\{\/\*/m;

export async function readMarkdown(
  text: string,
  place: Place,
  permalink: string,
  isMdx: boolean,
): Promise<FoundArticle> {
  const front = splitFrontMatter(text);
  const field = (...names: string[]): string | undefined => names.map((name) => textOf(front, name)).find(Boolean);
  const flag = (name: string): boolean | undefined => z.stringbool().safeParse(field(name)).data;
  const slug = field("slug");
  const categories = [front.fields.categories ?? front.fields.category ?? []].flat(2).map(String);
  const patterned = fillPermalink(permalink, place, { slug, categories, day: statedDay(field("date")) });
  const url = ownAddress(field("url", "permalink", "canonical_url"), permalink) ?? patterned;

  const mayBeMdx = isMdx || USES_COMPONENTS.test(front.body.replace(CODE, ""));
  const mdx = mayBeMdx ? (await import("./mdx/read-mdx")).readMdx(front.body, front.fields) : undefined;
  const markdown = mdx?.markdown ?? front.body;

  const [headingLine = "", atx, setext] = LEADING_HEADING.exec(markdown) ?? [];
  const heading = oneLine((atx ?? setext)?.replace(/\{#[^}]*\}|`|\*\*/g, ""));
  const title = field("title") ?? (heading || place.title);
  const prose = heading === title ? markdown.slice(headingLine.length) : markdown;
  // Frontdesk's own export holds bodies as they were stored, which must come back to the letter.
  const isExport = slug !== undefined && "summary" in front.fields && "published" in front.fields;
  return {
    title,
    body: isExport
      ? front.body.replace(/\n$/, "")
      : plainMarkdown(prose, url)
          .replace(/^\s*\n/, "")
          .trimEnd(),
    summary: field("summary", "description", "excerpt"),
    url,
    date: statedDate(field("lastmod", "updated", "last_modified_at", "date") ?? place.date),
    markup: markupOf(field, place),
    slug: slug ? chosenSlug(slug) : place.slug,
    published: !place.isDraft && flag("draft") !== true && flag("published") !== false,
    warnings: isExport ? undefined : mdx?.warnings,
  };
}

function markupOf(field: (...names: string[]) => string | undefined, { isPost }: Place): PageMarkup | undefined {
  const layout = `${field("layout")} ${field("type")}`;
  const lastDay = statedDay(field("end_date", "enddate", "event_date", "eventdate", "start_date", "startdate"));
  if (/\bevent\b/i.test(layout)) return { type: "event", ...(lastDay && { lastDay }) };
  if (/\bpage\b/i.test(layout)) return { type: "page" };
  return isPost || /\b(posts?|blog|news)\b/i.test(layout) ? { type: "post" } : undefined;
}

/** A date or a number is taken as it was written: parsed, 1.10 loses its zero and a date its zone. */
function textOf({ fields, head }: FrontMatter, name: string): string | undefined {
  const value = fields[name];
  if (typeof value === "string" || typeof value === "boolean") return String(value).trim() || undefined;
  if (typeof value !== "number" && !(value instanceof Date)) return undefined;
  return new RegExp(`^${name}\\s*[:=][ \\t]*([^#\\n]+)`, "im").exec(head)?.[1]?.trim() ?? String(value);
}

/** A path in the front matter is relative to the site that the pattern names. */
function ownAddress(stated: string | undefined, permalink: string): string | undefined {
  if (!stated || /(^|\/):[a-z]/.test(stated)) return undefined;
  if (/^https?:\/\//i.test(stated)) return URL.canParse(stated) ? stated : undefined;
  const origin = URL.parse(permalink)?.origin;
  const url = origin ? URL.parse(stated, origin) : null;
  return url?.origin === origin ? url?.href : undefined;
}
