import type { z } from "zod";

export const widgetSettings = {};

export const widgetDefaults: z.output<z.ZodObject<typeof widgetSettings>> = {};
