import type { z } from "zod";

export const deskSettings = {};

export const deskDefaults: z.output<z.ZodObject<typeof deskSettings>> = {};
