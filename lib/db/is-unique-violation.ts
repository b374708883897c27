import { z } from "zod";

const PRISMA_CODE = "P2002";
const POSTGRESQL_CODE = "23505";

const violation = z.union([
  z.object({ code: z.literal([PRISMA_CODE, POSTGRESQL_CODE]) }),
  // Prisma gives one code to every error of a raw statement.
  z.object({
    meta: z.object({
      driverAdapterError: z.object({ cause: z.object({ kind: z.literal("UniqueConstraintViolation") }) }),
    }),
  }),
]);

export function isUniqueViolation(error: unknown): boolean {
  return violation.safeParse(error).success;
}
