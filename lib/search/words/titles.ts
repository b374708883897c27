import { STOP_WORDS } from "../data/function-words";
import { foldText, titleKey } from "../fold-text";
import { isHan, runsOf } from "../split-words";
import { stem } from "../stem";

const LONGEST_NAME = 24;
const UNITS_READ = 400;
const MOST_NAMESAKES = 4;

/** Finds the articles whose title a message is, or holds. */
export class Titles {
  private readonly exact = new Map<string, Set<string>>();
  private readonly names = new Map<string, Set<string>>();
  /** How many names begin so: a search stops at the first beginning that none has. */
  private readonly beginnings = new Map<string, number>();

  add(title: string, slug: string): void {
    link(this.exact, titleKey(title), slug);
    for (const units of namesOf(title)) {
      link(this.names, units.join(" "), slug);
      this.countBeginnings(units, 1);
    }
  }

  remove(title: string, slug: string): void {
    unlink(this.exact, titleKey(title), slug);
    for (const units of namesOf(title)) {
      unlink(this.names, units.join(" "), slug);
      this.countBeginnings(units, -1);
    }
  }

  titled(text: string): string[] {
    return firstFew(this.exact.get(titleKey(text)));
  }

  /** In the order of the text. Where one title holds another, the longer counts. */
  namedIn(folded: string): string[] {
    const units = unitsOf(folded).slice(0, UNITS_READ);
    const slugs: string[] = [];
    for (let start = 0; start < units.length; start++) {
      let longest: Set<string> | undefined;
      for (let end = start, name = units[start]!; this.beginnings.has(name); name += ` ${units[++end] ?? ""}`) {
        if (this.names.has(name)) [longest, start] = [this.names.get(name), end];
      }
      slugs.push(...firstFew(longest));
    }
    return [...new Set(slugs)];
  }

  private countBeginnings(units: string[], change: number): void {
    for (let length = 1; length <= units.length; length++) {
      const beginning = units.slice(0, length).join(" ");
      const count = (this.beginnings.get(beginning) ?? 0) + change;
      if (count > 0) this.beginnings.set(beginning, count);
      else this.beginnings.delete(beginning);
    }
  }
}

/** A title, and each side of its brackets or of a bar before the site's name. */
function namesOf(title: string): string[][] {
  const folded = foldText(title);
  const parts = /\?/.test(folded) ? [] : folded.split(/[()]|\s?\|.*/).filter((part) => /\p{L}{2}/u.test(part));
  // The one word that is left of "Who we work with" names nothing.
  return [...new Set([folded, ...parts])]
    .filter((name) => unitsOf(name).length > 1 || runsOf(name).length <= 2)
    .map(unitsOf)
    .filter((units) => units.length <= LONGEST_NAME && units.join("").length > 1);
}

function unitsOf(folded: string): string[] {
  return runsOf(folded).flatMap((run) => (isHan(run) ? [...run] : STOP_WORDS.has(run) ? [] : stem(run)));
}

function firstFew(slugs: Set<string> | undefined): string[] {
  const few: string[] = [];
  for (const slug of slugs ?? []) if (few.push(slug) === MOST_NAMESAKES) break;
  return few;
}

function link(map: Map<string, Set<string>>, key: string, slug: string): void {
  map.set(key, (map.get(key) ?? new Set<string>()).add(slug));
}

function unlink(map: Map<string, Set<string>>, key: string, slug: string): void {
  if (map.get(key)?.delete(slug) && map.get(key)?.size === 0) map.delete(key);
}
