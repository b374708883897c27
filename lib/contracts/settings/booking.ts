import { z } from "zod";

export const bookingSettings = { bookingEnabled: z.boolean() };

export const bookingDefaults: z.output<z.ZodObject<typeof bookingSettings>> = { bookingEnabled: true };
