const SMALLEST_BLOCK = 2;

/**
 * For each term, the ids of the passages that hold it, ascending. All lists share one array: a JavaScript array a
 * term would cost ten times the memory. A list lives in a block whose size is a power of two.
 */
export class Postings {
  private pool: Int32Array = new Int32Array(1024);
  private used = 0;
  private starts: Int32Array = new Int32Array(256);
  private lengths: Int32Array = new Int32Array(256);
  private sizes: Int32Array = new Int32Array(256);
  private counts: Int32Array = new Int32Array(256);
  private readonly freeBlocks = new Map<number, number[]>();

  constructor(private readonly isLive: (passage: number) => boolean) {}

  /** How many live passages hold the term. */
  count(term: number): number {
    return this.counts[term] ?? 0;
  }

  /** May still name removed passages. Valid until the next `add`. */
  list(term: number): Int32Array {
    const start = this.starts[term] ?? 0;
    return this.pool.subarray(start, start + (this.lengths[term] ?? 0));
  }

  holdsBetween(term: number, first: number, last: number): boolean {
    let low = this.starts[term] ?? 0;
    const end = low + (this.lengths[term] ?? 0);
    for (let high = end; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.pool[middle]! < first) low = middle + 1;
      else high = middle;
    }
    return low < end && this.pool[low]! <= last;
  }

  add(term: number, passage: number): void {
    if (term >= this.starts.length) this.admit(term);
    if (this.lengths[term] === this.sizes[term]) this.makeRoom(term);
    this.pool[this.starts[term]! + this.lengths[term]!++] = passage;
    this.counts[term]!++;
  }

  /** The entry itself goes when its list is next full. */
  forget(term: number): void {
    this.counts[term]!--;
  }

  private admit(term: number): void {
    this.starts = grown(this.starts, term + 1);
    this.lengths = grown(this.lengths, term + 1);
    this.sizes = grown(this.sizes, term + 1);
    this.counts = grown(this.counts, term + 1);
  }

  private makeRoom(term: number): void {
    const size = this.sizes[term]!;
    if (size > 0 && this.count(term) <= size * 0.75) {
      const live = this.list(term).filter(this.isLive);
      this.pool.set(live, this.starts[term]);
      this.lengths[term] = live.length;
      if (live.length < size) return;
    }
    const larger = Math.max(SMALLEST_BLOCK, size * 2);
    const start = this.takeBlock(larger);
    this.pool.copyWithin(start, this.starts[term]!, this.starts[term]! + size);
    this.freeBlocks.get(size)?.push(this.starts[term]!);
    this.starts[term] = start;
    this.sizes[term] = larger;
  }

  private takeBlock(size: number): number {
    if (!this.freeBlocks.has(size)) this.freeBlocks.set(size, []);
    const free = this.freeBlocks.get(size)?.pop();
    if (free !== undefined) return free;
    this.used += size;
    this.pool = grown(this.pool, this.used);
    return this.used - size;
  }
}

export function grown(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.ceil(length * 1.5));
  larger.set(array);
  return larger;
}
