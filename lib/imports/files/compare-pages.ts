import "server-only";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { parseInThread } from "../parse/parse-in-thread";
import { asRefusal, Refusal } from "../refusal";
import { findRepeats, type Repeats, SAMPLE, sampleOf } from "../repeats";

/** What the pages of a saved site repeat, and the facts in their footers. The same files always give the same. */
export async function comparePages<File extends { key: string }>(
  files: File[],
  encoding: string,
  bytesOf: (file: File) => Promise<Uint8Array | undefined>,
): Promise<{ repeats?: Repeats; facts: SiteFact[] }> {
  const pages: { lines: string[]; facts: SiteFact[] }[] = [];
  for (const file of sampleOf(files)) {
    const bytes = pages.length < SAMPLE.pages && (await bytesOf(file));
    if (!bytes) continue;
    const input = { url: "file:///page.html", bytes, contentType: "text/html", encoding };
    const read = await parseInThread("readDownload", input).catch(asRefusal);
    if (!(read instanceof Refusal) && read.type === "page") pages.push(read);
  }
  const facts = pages.find((page) => page.facts.length > 0)?.facts ?? [];
  return { repeats: findRepeats(pages.map(({ lines }) => lines)), facts };
}
