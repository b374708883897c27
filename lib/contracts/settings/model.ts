import { z } from "zod";

export const modelSettings = { quotesOnly: z.boolean() };

export const modelDefaults: z.output<z.ZodObject<typeof modelSettings>> = { quotesOnly: false };
