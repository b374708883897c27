import { z } from "zod";

const violation = z.union([
  z.object({ code: z.literal("P2002") }),
  // A raw statement's error has one code for every cause.
  z.object({
    meta: z.object({
      driverAdapterError: z.object({ cause: z.object({ kind: z.literal("UniqueConstraintViolation") }) }),
    }),
  }),
]);

export function isUniqueViolation(error: unknown): boolean {
  return violation.safeParse(error).success;
}
