import { z } from "zod";
import { id } from "./fields";
import { LIMITS } from "./limits";

const ids = z.array(id).max(LIMITS.pageItems).default([]);

export const handlingRequest = z.strictObject({ conversationIds: ids, leadIds: ids });
export type HandlingRequest = z.output<typeof handlingRequest>;

export const handling = z.object({
  id: z.string().describe("Deleting it, within a day, brings the waits back."),
  count: z.number().describe("How many of those named were still waiting."),
});
export type Handling = z.output<typeof handling>;
