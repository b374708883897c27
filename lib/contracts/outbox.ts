import { z } from "zod";
import { instant } from "./fields";

export const bilingual = z.object({ en: z.string(), zh: z.string() });

/** How far a reply has got on its way to a visitor who is not reading it in the widget. */
export const outgoingState = z.object({
  transport: z.string().describe('"email", or "door" for the connection that the conversation came through.'),
  recipient: z.string(),
  status: z
    .enum(["pending", "retrying", "held", "sent", "failed", "cancelled"])
    .describe('"held" leaves when the visitor writes again. "sent" means that the service took it.'),
  cause: bilingual.nullable().describe("Why it has not arrived, and what to do."),
  attempts: z.number(),
  nextAttemptAt: instant.nullable(),
  sentAt: instant.nullable(),
});
export type OutgoingState = z.output<typeof outgoingState>;
