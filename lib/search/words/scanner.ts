import { grown } from "./postings";
import type { Query } from "./query";
import { END, type SearchIndex } from "../search-index";
import type { Form, SoughtWord } from "./seek-words";

/** How one title, heading or sentence meets the query. */
export type PartMatch = {
  /** For each query word, how fully it is there: 0 to 1. */
  found: readonly number[];
  /** The share of the part's own terms that the query has. */
  echoed: number;
  /** The share of the query's neighbouring terms that are neighbours here too. */
  inOrder: number;
  hasShape: boolean;
  denies: boolean;
  termCount: number;
};

type Trigger = { forms: number[]; isShape: boolean; isEcho: boolean; follows: number[]; seenIn: number };

/** By term id: the place of its trigger, from 1. All zero between searches. */
let slots: Int32Array = new Int32Array(0);

/** Reads a passage's terms once, at one array look-up a term. */
export class Scanner {
  private readonly forms: { form: Form; word: number; termsFound: number }[] = [];
  private readonly triggers: Trigger[] = [];
  private readonly terms: number[] = [];
  private readonly pairCount: number;
  private readonly denial: number | undefined;
  /** Shared by the parts that have no query word, which are most. */
  private readonly nothingFound: readonly number[];
  private partsRead = 0;

  constructor(
    index: SearchIndex,
    query: Query,
    private readonly words: SoughtWord[],
  ) {
    slots = grown(slots, index.termCount);
    this.nothingFound = words.map(() => 0);
    for (const [word, { forms, role }] of words.entries()) {
      for (const form of forms) {
        for (const trigger of form.terms.map((term) => this.triggerOf(term))) {
          trigger.forms.push(this.forms.length);
          trigger.isEcho ||= role !== "context";
        }
        this.forms.push({ form, word, termsFound: 0 });
      }
    }
    for (const shape of query.shapes.flatMap((name) => index.idOf(name) ?? [])) this.triggerOf(shape).isShape = true;
    const sequence = query.sequence.map((term) => index.idOf(term));
    for (const [at, term] of sequence.entries()) {
      if (term === undefined) continue;
      this.triggerOf(term).isEcho = true;
      this.triggerOf(term).follows.push(sequence[at - 1] ?? -1);
    }
    this.denial = query.denies ? index.idOf("#denial") : undefined;
    if (this.denial) this.triggerOf(this.denial);
    this.pairCount = Math.max(1, sequence.length - 1);
  }

  scan(terms: Int32Array): PartMatch[] {
    const parts: PartMatch[] = [];
    for (let start = 0; start < terms.length;) {
      const end = terms.indexOf(END, start);
      parts.push(this.scanPart(terms, start, end));
      start = end + 1;
    }
    return parts;
  }

  release(): void {
    for (const term of this.terms) slots[term] = 0;
  }

  private scanPart(terms: Int32Array, start: number, end: number): PartMatch {
    const part = {
      found: this.nothingFound,
      echoed: 0,
      inOrder: 0,
      hasShape: false,
      denies: false,
      termCount: end - start,
    };
    const stamp = ++this.partsRead;
    const touched: number[] = [];
    for (let at = start; at < end; at++) {
      const slot = slots[terms[at]!]!;
      if (slot === 0) continue;
      const trigger = this.triggers[slot - 1]!;
      if (trigger.isEcho) part.echoed += 1 / part.termCount;
      if (at > start && trigger.follows.includes(terms[at - 1]!))
        part.inOrder = Math.min(1, part.inOrder + 1 / this.pairCount);
      if (trigger.seenIn === stamp) continue;
      trigger.seenIn = stamp;
      part.hasShape ||= trigger.isShape;
      part.denies ||= terms[at] === this.denial;
      for (const form of trigger.forms) if (this.forms[form]!.termsFound++ === 0) touched.push(form);
    }
    if (touched.length > 0) part.found = this.credit(touched);
    return part;
  }

  private credit(touched: number[]): number[] {
    const found = this.nothingFound.slice();
    for (const at of touched) {
      const tally = this.forms[at]!;
      const before = found[tally.word]!;
      const credit = creditFor(tally.form, tally.termsFound);
      // The signs of an aspect add up: "costs £40" is surer than either half.
      found[tally.word] = this.words[tally.word]!.aspect ? before + credit * (1 - before) : Math.max(before, credit);
      tally.termsFound = 0;
    }
    return found;
  }

  private triggerOf(term: number): Trigger {
    if (slots[term] === 0) {
      this.terms.push(term);
      slots[term] = this.triggers.push({ forms: [], isShape: false, isEcho: false, follows: [], seenIn: 0 });
    }
    return this.triggers[slots[term]! - 1]!;
  }
}

export function creditFor({ size, credit, inPart }: Form, termsFound: number): number {
  return termsFound === size ? credit : inPart ? (credit * termsFound) / size : 0;
}
