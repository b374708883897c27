export type Containing = { contains: string; mode: "insensitive" };

/** Prisma leaves the wildcards of LIKE in what it is given. */
export function containing(words: string): Containing {
  return { contains: words.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}
