import { z } from "zod";
import { id } from "./fields";
import { LIMITS } from "./limits";

export const presence = z
  .enum(["here", "away", "left"])
  .describe("here: the chat is on their screen. away: they may come back. left: their browser has let go of it.");
export type Presence = z.output<typeof presence>;

export const presenceReport = z.strictObject({
  presence,
  seen: z.array(id).max(LIMITS.pageItems).optional().describe("Staff's replies that have been on the screen."),
});
export type PresenceReport = z.output<typeof presenceReport>;
