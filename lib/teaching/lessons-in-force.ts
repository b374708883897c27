import "server-only";
import { setImmediate as nextTick } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { sharedInstance } from "@/lib/config/shared-instance";
import { db } from "@/lib/db/database";
import { titleKey } from "@/lib/search/fold-text";
import type { Article, Library } from "@/lib/search/library";
import { forgetAllBut } from "./matching/lesson-vectors";
import { type LessonRow, WITH_WORDINGS } from "./standing-of-lesson";
import { type Taught, toTaught } from "./taught";

/** `byWording` is keyed by `titleKey`, with the lesson that was changed last first. */
export type Lessons = { all: Taught[]; byWording: Map<string, Taught[]> };

type Entry = { row: LessonRow; article?: Article; taught: Taught };
type Held = { revisions: Library["revisions"]; entries: Map<string, Entry>; lessons: Lessons; work?: Promise<void> };

const NONE: Lessons = { all: [], byWording: new Map() };
const PAGE = 100;

/** One for each database that this process has opened. */
const heldLessons = sharedInstance("lessons", () => new WeakMap<object, Held>());

/** All that was taught before the library was opened. No query is made unless something has changed. */
export async function lessonsInForce(library: Library): Promise<Lessons> {
  const wanted = library.revisions;
  if (wanted.lessons === 0n) return NONE;
  const held: Held = heldLessons.get(db()) ?? {
    revisions: { articles: 0, lessons: 0n },
    entries: new Map(),
    lessons: NONE,
  };
  heldLessons.set(db(), held);
  const isBehind = (): boolean => held.revisions.lessons < wanted.lessons || held.revisions.articles < wanted.articles;
  // A refresh that was already running may have looked before the wanted change; the next one cannot have.
  for (let attempt = 0; attempt < 2 && isBehind(); attempt++)
    await (held.work ??= refresh(held, library).finally(() => (held.work = undefined)));
  return held.lessons;
}

async function refresh(held: Held, library: Library): Promise<void> {
  const { revisions } = library;
  const rows =
    revisions.lessons > held.revisions.lessons ? await readAll() : [...held.entries.values()].map(({ row }) => row);
  const entries = new Map<string, Entry>();
  for (const row of rows) {
    const article = row.slug === null ? undefined : library.read(row.slug);
    const known = held.entries.get(row.id);
    const isSame = known && known.article === article && isDeepStrictEqual(known.row, row);
    entries.set(row.id, isSame ? known : { row, article, taught: toTaught(row, library) });
    if (!isSame) await keepTie(entries.get(row.id)!);
  }
  const lessons = toLessons([...entries.values()]);
  forgetAllBut(lessons.all);
  Object.assign(held, { revisions, entries, lessons });
}

async function readAll(): Promise<LessonRow[]> {
  const rows: LessonRow[] = [];
  for (let isFull = true; isFull;) {
    const where = { id: { gt: rows.at(-1)?.id ?? "" } };
    const page = await db().lesson.findMany({ where, orderBy: { id: "asc" }, take: PAGE, ...WITH_WORDINGS });
    rows.push(...page);
    isFull = page.length === PAGE;
  }
  return rows.filter(({ wordings }) => wordings.length > 0);
}

/** Stores where an edit has moved a passage, so that it is followed through any number of small edits. */
async function keepTie({ row: { id, quote, surroundings, updatedAt }, taught: { tied } }: Entry): Promise<void> {
  if (!tied || isDeepStrictEqual(tied.tie, { quote, surroundings })) return nextTick();
  await db().lesson.updateMany({ where: { id, updatedAt }, data: { ...tied.tie, updatedAt } });
}

/** Of two answers or topics with one wording, the later has it: that is how an earlier fix is corrected. */
function toLessons(entries: Entry[]): Lessons {
  const byWording = new Map<string, Taught[]>();
  const decides = ({ kind, flag }: Taught): boolean => kind !== "block" && !flag;
  const all = entries
    .sort((one, other) => other.row.updatedAt.getTime() - one.row.updatedAt.getTime())
    .map(({ taught }) => {
      const wordings = taught.wordings.filter(({ text }) => {
        const later = byWording.get(titleKey(text)) ?? [];
        byWording.set(titleKey(text), [...later, taught]);
        return taught.kind === "block" || !later.some(decides);
      });
      return { ...taught, wordings };
    });
  return { all: all.filter(({ wordings }) => wordings.length > 0), byWording };
}
