import { z } from "zod";

export const CHECKLIST_STEPS = ["site", "place", "articles", "question", "model", "notification", "snippet"] as const;
export type ChecklistStep = (typeof CHECKLIST_STEPS)[number];

export const checklist = z.object({ dismissed: z.boolean(), done: z.record(z.enum(CHECKLIST_STEPS), z.boolean()) });
export type Checklist = z.output<typeof checklist>;
