import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { isExcluded } from "../is-excluded";
import type { Item, EarlierProgress, Reading } from "../reading";
import { REASONS } from "../reasons";

/** The pages still to visit, and what has been seen so that none is visited or stored twice. */
export class Frontier {
  private readonly queue: Item[];
  private readonly seen: Set<string>;
  private readonly fingerprints: Map<string, string>;

  constructor(
    { pending, settled, fingerprints }: EarlierProgress,
    private readonly excludedPaths: string[] = [],
  ) {
    this.queue = [...pending];
    this.seen = new Set([...settled, ...pending.map(({ key }) => key)]);
    this.fingerprints = fingerprints;
  }

  next(): Item | undefined {
    return this.queue.shift();
  }

  waiting(key: string): Item | undefined {
    return this.queue.find((item) => item.key === key);
  }

  /** Returns what must be stored for the new ones to outlive a restart. */
  add(items: Item[]): Reading[] {
    const readings: Reading[] = [];
    for (const item of items) {
      // A stored page is still taken up, so that leaving its path out removes its article.
      if (this.seen.has(item.key) || (!item.hint?.known && this.excludes(item.name))) continue;
      if (this.seen.size >= IMPORT_LIMITS.items) {
        const isNews = this.claim("limit");
        return isNews
          ? [...readings, { type: "failed", key: "limit", name: item.name, reason: REASONS.tooMany }]
          : readings;
      }
      this.seen.add(item.key);
      this.queue.push(item);
      readings.push({ type: "pending", ...item });
    }
    return readings;
  }

  excludes(address: string): boolean {
    return isExcluded(address, this.excludedPaths);
  }

  /** False if that page has been visited, or is going to be. */
  claim(key: string): boolean {
    return !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  /** The page that had these words first, if it is not this one. */
  twinOf(fingerprint: string, name: string): string | undefined {
    const twin = this.fingerprints.get(fingerprint);
    if (twin === undefined) this.fingerprints.set(fingerprint, name);
    return twin;
  }
}
