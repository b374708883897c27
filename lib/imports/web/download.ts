import "server-only";
import { parseInThread } from "../parse/parse-in-thread";
import type { Download, DownloadInput } from "../parse/read-download";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import type { Repeats } from "../repeats";
import { pageKey } from "./page-key";
import type { PoliteClient } from "./polite-client";

/** `input` is kept so that it can be read again. */
export type Visit = Download & {
  input: DownloadInput;
  url: string;
  isTemporary: boolean;
  noindex: boolean;
  nofollow: boolean;
};

export type Crawler = { client: PoliteClient; encoding: string; repeats?: Repeats };

const REFRESHES = 3;

/** Fetches and parses, following a meta refresh as a redirect. Throws a Refusal. */
export async function download(
  crawler: Crawler,
  address: string,
  mayFollow?: (url: string) => boolean,
): Promise<Visit> {
  let target = address;
  for (let refreshes = 0; refreshes <= REFRESHES; refreshes++) {
    const { url, bytes, headers, isTemporary } = await crawler.client.get(target, mayFollow);
    const contentType = headers["content-type"] ?? "";
    const input = { url, bytes, contentType, encoding: crawler.encoding, repeats: crawler.repeats };
    const read = await parseInThread("readDownload", input);
    if (read.type !== "page" || !read.movedTo || pageKey(read.movedTo) === pageKey(url)) {
      // "googlebot: noindex" is addressed to someone else.
      const header = String(headers["x-robots-tag"] ?? "").replace(
        /\b(?!frontdesk|max-)[\w-]*(bot|spider)[\w-]*:[^:]*$/i,
        "",
      );
      const directions = `${header},${read.type === "page" ? read.robots : ""}`;
      const says = (word: string): boolean => new RegExp(`\\b${word}\\b|(^|,)\\s*none\\b`, "i").test(directions);
      return { ...read, input, url, isTemporary, noindex: says("noindex"), nofollow: says("nofollow") };
    }
    target = read.movedTo;
    if (mayFollow && !mayFollow(target)) throw new Refusal(REASONS.leadsAway(target));
  }
  throw new Refusal(REASONS.tooManyRedirects);
}
