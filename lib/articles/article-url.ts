import { publicUrl } from "@/lib/config/environment";

/** The original page where there is one, else the copy served here. */
export function articleUrl({ slug, url }: { slug: string; url: string | null }): string {
  return url ?? publicUrl(`/articles/${encodeURIComponent(slug)}`);
}
