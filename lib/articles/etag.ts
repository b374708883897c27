import { hash } from "node:crypto";
import { ApiError } from "@/lib/contracts/api-error";
import type { Article } from "@/lib/contracts/articles";
import type { Article as ArticleRow } from "@/lib/db/generated/client";

/** Of all that a save replaces and nothing else, so a sync that changes none of it leaves open editors valid. */
export function etagOf({ title, summary, body, url, sourceDate, published }: ArticleRow): string {
  const day = sourceDate?.toISOString().slice(0, 10);
  return `"${hash("sha256", JSON.stringify([title, summary, body, url, day, published])).slice(0, 32)}"`;
}

/** A proxy that compresses marks a tag as weak, and people leave its quotes off. Both still match. */
export function refuseStale(held: ArticleRow | null, ifMatch: string | null | undefined): void {
  if (ifMatch === null || ifMatch === undefined) return;
  const bare = (tag: string): string => tag.trim().replace(/^W\/|"/g, "");
  const wanted = ifMatch.split(",").map(bare);
  if (!held || !(wanted.includes("*") || wanted.includes(bare(etagOf(held))))) throw new ApiError("stale");
}

export function withEtag(article: Article): Response {
  return Response.json(article, { headers: { etag: article.etag } });
}
