import { unescape } from "node:querystring";
import { gunzipSync } from "node:zlib";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { fileTypeOf } from "../file-types";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import type { Repeats } from "../repeats";
import { decodeText } from "./decode-text";
import type { HtmlPage } from "./html/read-html";
import { isAddressList } from "./is-address-list";
import type { FeedEntry } from "./read-feed";
import { type FilePart, readFile } from "./read-file";
import type { Sitemap } from "./read-sitemap";

export type DownloadInput = {
  url: string;
  bytes: Uint8Array;
  contentType: string;
  encoding: string;
  repeats?: Repeats;
};

export type Download =
  | ({ type: "page" } & HtmlPage)
  | ({ type: "sitemap" } & Sitemap)
  | { type: "feed"; entries: FeedEntry[] }
  | { type: "file"; parts: FilePart[] };

const EXTENSION_OF_TYPE: [RegExp, string][] = [
  [/pdf/, "pdf"],
  [/wordprocessingml/, "docx"],
  [/spreadsheetml/, "xlsx"],
  [/csv/, "csv"],
  [/markdown/, "md"],
];

/** Servers label feeds and sitemaps in every way, so XML is told by its root element. */
export async function readDownload({ url, contentType, encoding, ...sent }: DownloadInput): Promise<Download> {
  const bytes = sent.bytes[0] === 0x1f && sent.bytes[1] === 0x8b ? gunzip(sent.bytes) : sent.bytes;
  const charset = /charset\s*=\s*"?([\w-]+)/i.exec(contentType)?.[1];
  const text = (): string => decodeText(bytes, { encoding, charset, markup: true });
  const head = Buffer.from(bytes.subarray(0, 4_096)).toString().replaceAll("\0", "");
  const rootElement = /^[^<]{0,50}<(?:\w+:)?(\w+)/.exec(head.replace(/<!--.*?-->|<[?!].*?>/gs, "").trim())?.[1] ?? "";

  if (/^(urlset|sitemapindex)$/.test(rootElement)) {
    return { type: "sitemap", ...(await import("./read-sitemap")).readSitemap(text(), url) };
  }
  if (isAddressList(head.replace(/^\uFFFD+/, ""))) {
    return { type: "sitemap", ...(await import("./read-sitemap")).readAddressList(text(), url) };
  }
  if (/^(rss|feed|RDF)$/.test(rootElement)) {
    return { type: "feed", entries: (await import("./read-feed")).readFeed(text(), url) };
  }
  const path = unescape(new URL(url).pathname.slice(1));
  const extension = EXTENSION_OF_TYPE.find(([type]) => type.test(contentType))?.[1];
  const isDocument = extension ?? (fileTypeOf(path) ?? "html") !== "html";
  if (/html/.test(contentType) || (!isDocument && /^(html|meta|title|head)$/i.test(rootElement))) {
    return { type: "page", ...(await import("./html/read-html")).readHtml(text(), url, sent.repeats) };
  }
  const named = fileTypeOf(path) ? path : `${path}.${extension ?? (/text\/plain/.test(contentType) ? "txt" : "")}`;
  return { type: "file", parts: await readFile({ path: named, bytes, charset, encoding, permalink: "" }) };
}

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: IMPORT_LIMITS.fileBytes });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(REASONS.unpacksTooLarge(IMPORT_LIMITS.fileBytes)) : error;
  }
}
