import type { PageMarkup } from "@/lib/contracts/articles";
import type { ImportMethod, ImportWarning } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";
import type { SiteFact } from "@/lib/contracts/settings/site";
import type { Repeats } from "./repeats";

/** An article as its source has it. */
export type FoundArticle = {
  title: string;
  body: string;
  summary?: string;
  url?: string;
  date?: string;
  markup?: PageMarkup;
  /** The one it would like. Storing may have to add to it. */
  slug: string;
  published: boolean;
  /** For the preview and the report, which cut them to size. They are no part of the article. */
  warnings?: ImportWarning[];
};

/**
 * What a sitemap or a feed said of a page. `whole`: the feed has all of its text. `known`: it was stored before.
 * `waits`: how often the import has been put off at it.
 */
export type Hint = { date?: string; entry?: FoundArticle; whole?: boolean; known?: boolean; waits?: number };

/** One page, file or row. Its key is the same in every import of it. */
export type Item = { key: string; name: string; hint?: Hint; fingerprint?: string };

/** `sample` is the pages still to be compared, and `repeats` what they were found to share. */
export type Plan = { method: ImportMethod; root: string; sample?: string[]; repeats?: Repeats };

export type FoundReading = Item & { type: "found"; found: FoundArticle; fromFeed?: boolean };

/** What reading an address or an upload yields, in the order in which it must be stored. */
export type Reading =
  | FoundReading
  | (Item & { type: "pending" | "passed" })
  | (Item & { type: "skipped" | "gone" | "failed"; reason: Text })
  | { type: "plan"; plan: Plan }
  | { type: "facts"; facts: SiteFact[] };

/** What earlier attempts at an import left behind. */
export type EarlierProgress = { pending: Item[]; settled: Set<string>; fingerprints: Map<string, string> };
