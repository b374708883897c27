import "server-only";
import { Readable } from "node:stream";
import { Zip, ZipDeflate } from "fflate";
import matter from "gray-matter";
import { db } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";
import { summaryFollows } from "./own-summary";

const BATCH = 20;

/** A zip of Markdown files with front matter, which imports back as it was. */
export function exportArticles(): Response {
  return new Response(Readable.toWeb(Readable.from(zipChunks())) as ReadableStream, {
    headers: { "content-type": "application/zip", "content-disposition": 'attachment; filename="articles.zip"' },
  });
}

async function* zipChunks(): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (let batch = await articlesAfter(""); batch.length > 0; batch = await articlesAfter(batch.at(-1)?.slug ?? "")) {
    for (const article of batch) {
      const file = new ZipDeflate(`${article.slug}.md`);
      zip.add(file);
      file.push(Buffer.from(markdownFile(article)), true);
    }
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}

function articlesAfter(slug: string): Promise<Article[]> {
  return db().article.findMany({ where: { slug: { gt: slug } }, orderBy: { slug: "asc" }, take: BATCH });
}

function markdownFile(article: Article): string {
  const { title, slug, url, sourceDate, published, body } = article;
  // Written out, a default summary would outlive a change to the file's text.
  const summary = summaryFollows(article) ? "" : article.summary;
  const date = sourceDate?.toISOString().slice(0, 10);
  // Given a bare string, the library would read front matter out of the body itself.
  return matter.stringify(
    { content: body },
    { title, slug, summary, ...(url && { url }), ...(date && { date }), published },
  );
}
