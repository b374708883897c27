import type { z } from "zod";

export const repliesSettings = {};

export const repliesDefaults: z.output<z.ZodObject<typeof repliesSettings>> = {};
