import { Prisma } from "@/lib/db/generated/client";

/** How many of a table's newest rows a search reads before it turns to the index. */
export const RECENT_ROWS = 1_000;

/** A condition on the `contact` and `name` columns in scope. One or two letters of a contact would match anyone. */
export function holdsNeedle(needles: string[]): Prisma.Sql {
  const tests = needles.flatMap((needle) => [
    ...([...needle].length < 3 ? [] : [holdsWords(Prisma.sql`contact`, needle)]),
    holdsWords(Prisma.sql`name`, needle),
  ]);
  return Prisma.sql`(${Prisma.join(tests, " OR ")})`;
}

export function holdsWords(column: Prisma.Sql, folded: string): Prisma.Sql {
  return Prisma.sql`strpos(fold_for_search(${column}), ${folded}) > 0`;
}

/** True wherever `holdsNeedle` is, and answered by an index. */
export function mayHoldNeedle(needles: string[]): Prisma.Sql {
  const tests = needles.map((needle) => Prisma.sql`person_grams(contact, name) @> ${gramsOf(needle)}::text[]`);
  return Prisma.sql`(${Prisma.join(tests, " OR ")})`;
}

/** True wherever `holdsWords` is, and answered by an index for a booking's topic and a lead's message. */
export function mayHoldWords(column: Prisma.Sql, folded: string): Prisma.Sql {
  return Prisma.sql`word_grams(${column}) @> ${gramsOf(folded)}::text[]`;
}

/** As `word_grams` in the migrations cuts them. */
function gramsOf(needle: string): string[] {
  const characters = [...needle];
  if (characters.length < 3) return [needle];
  return characters.slice(2).map((_, start) => characters.slice(start, start + 3).join(""));
}
