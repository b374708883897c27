import "server-only";
import type { ImportOptions, Replacements } from "@/lib/contracts/imports";
import { db } from "@/lib/db/database";
import { boundedKey, wholeKeyOf } from "../keys";
import { inPages, LOADED_AT_ONCE } from "../runs/load-progress";
import { faultOf, textOfContent, type Version, versionOf } from "../store/version";
import { bundleOf, sourceKeyOf } from "./bundle-of";
import { readUpload } from "./read-upload";
import { uploadedPaths } from "./upload-store";

type Stored = { key: string; hash: string; articleId: string | null };
type Change = { page: Stored; name?: string; version?: Version };

const SHOWN = 10;
const LONGEST_COMPARED = 50_000;

/** For a preview. Only the files that bear an earlier one's name are read, but those to their end. */
export async function findReplaced(
  uploadId: string,
  options: ImportOptions,
  signal: AbortSignal,
): Promise<Replacements | null> {
  const bundle = bundleOf(await uploadedPaths(uploadId));
  const unseen = new Map((await storedPages(sourceKeyOf(bundle))).map((page) => [page.key, page]));
  if (unseen.size === 0) return null;
  const earlierFiles = new Set([...unseen.keys()].map(wholeKeyOf));
  const wasRead = new Map<string, boolean>();
  const changed: Change[] = [];

  const fresh = { pending: [], settled: new Set<string>(), fingerprints: new Map<string, string>() };
  for await (const reading of readUpload(uploadId, options, fresh, (key) => earlierFiles.has(key))) {
    signal.throwIfAborted();
    if (!("key" in reading) || reading.type === "pending") continue;
    wasRead.set(reading.key, reading.type !== "skipped");
    const page = unseen.get(reading.key);
    unseen.delete(reading.key);
    if (!page || reading.type !== "found" || faultOf(reading.found)) continue;
    const version = versionOf(reading.found);
    if (version.hash === page.hash) continue;
    changed.push({ page, name: reading.name, version: changed.length < SHOWN ? version : undefined });
  }

  // A file that is left out of a zip or folder is missing. One that is left out of loose files is not.
  const missing = [...unseen.values()].filter(({ key }) => wasRead.get(wholeKeyOf(key)) ?? bundle !== "");
  if (changed.length + missing.length === 0) return null;
  const items: Replacements["items"] = [];
  for (const change of [...changed.slice(0, SHOWN), ...missing.slice(0, SHOWN).map((page) => ({ page }))]) {
    items.push(...(await describe(change)));
  }
  return { changed: changed.length, missing: missing.length, items };
}

/** With those that were kept when the source was removed, since an upload takes them up again. */
async function storedPages(sourceKey: string): Promise<Stored[]> {
  const source = await db().source.findUnique({ where: { key: boundedKey(sourceKey) }, select: { id: true } });
  const pages = await inPages((after) =>
    db().sourcePage.findMany({
      where: { OR: [{ sourceId: source?.id ?? null }, { sourceId: null }], key: { gt: after } },
      select: { key: true, hash: true, articleId: true },
      orderBy: { key: "asc" },
      take: LOADED_AT_ONCE,
    }),
  );
  return pages.filter(({ key, articleId }) => articleId !== null && key.startsWith(`${sourceKey}/`));
}

async function describe({ page, name, version }: Change): Promise<Replacements["items"]> {
  const article = await db().article.findUnique({ where: { id: page.articleId ?? "" } });
  if (!article) return [];
  const fits = version && Math.max(article.body.length, version.content.body.length) <= LONGEST_COMPARED;
  const texts = fits ? { before: textOfContent(article), after: textOfContent(version.content) } : null;
  return [
    { kind: version ? "changed" : "missing", slug: article.slug, title: article.title, name: name ?? null, texts },
  ];
}
