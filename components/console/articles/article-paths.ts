import { withQuery } from "@/lib/client/with-query";

/** Without a slug, a new article. With a gap, saving asks that gap's question again. */
export function editorPage(query: { slug?: string; gap?: string | null } = {}): string {
  return withQuery("/admin/articles/edit", query);
}
