import { z } from "zod";
import { LIMITS } from "./limits";
import { LOCALES } from "./locale";

export const listQuery = z.object({
  cursor: z.string().max(2_000).optional(),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(50),
});
export type ListQuery = z.output<typeof listQuery>;

export type Page<Item> = { items: Item[]; nextCursor: string | null };

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A download is a plain link, which cannot carry the console's language in a header. */
export const downloadQuery = z.object({ lang: z.enum(LOCALES).optional() });
