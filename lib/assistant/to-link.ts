import type { ArticleLink } from "@/lib/contracts/chat";

/** A reader's article may carry its summary too, and an unread article is named, never described. */
export function toLink({ slug, title, url }: ArticleLink): ArticleLink {
  return { slug, title, url };
}
