import { z } from "zod";
import type { EventType } from "./events";
import { instant, problem, text } from "./fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const CHANNEL_TYPES = ["email", "webhook", "slack", "wecom", "feishu", "dingtalk"] as const;
export type ChannelType = (typeof CHANNEL_TYPES)[number];

/** The types that sign what they send. */
export const SIGNED_TYPES: readonly ChannelType[] = ["webhook", "feishu", "dingtalk"];

export const EVENT_TYPES = [
  "booking.created",
  "lead.created",
  "handoff.created",
  "message.created",
  "reminder.due",
  "budget.reached",
] as const satisfies EventType[];

const events = z
  .array(z.enum(EVENT_TYPES))
  .max(50)
  .refine((chosen) => chosen.length > 0, problem("Choose at least one.", "请至少选择一项。"));

export const channel = z.object({
  id: z.string(),
  type: z.enum(CHANNEL_TYPES),
  name: z.string(),
  target: z.string().nullable().describe("With any key masked. Null when it was stored under another AUTH_SECRET."),
  hasSecret: z.boolean(),
  events,
  createdAt: instant,
});
export type Channel = z.output<typeof channel>;

export const savedChannel = channel.extend({
  secret: z.string().optional().describe("A webhook's generated signing secret, returned this once."),
});
export type SavedChannel = z.output<typeof savedChannel>;

export const channelRequest = z.strictObject({
  type: z.enum(CHANNEL_TYPES),
  target: text(2_000).describe("An address to post to, or email addresses."),
  secret: text(500).nullish().describe("For a webhook, Feishu or DingTalk. Without one, a webhook gets a new one."),
  name: text(LIMITS.nameCharacters).optional(),
  events: events.optional().describe("All by default."),
});
export type ChannelRequest = z.output<typeof channelRequest>;

export const channelChange = channelRequest.omit({ type: true }).partial();
export type ChannelChange = z.output<typeof channelChange>;

export const testResult = z.object({ delivered: z.boolean(), cause: z.string().nullable() });
export type TestResult = z.output<typeof testResult>;

export const delivery = z.object({
  id: z.string(),
  event: z.object({ id: z.string(), type: z.enum(EVENT_TYPES), from: z.string().nullable(), url: z.string() }),
  channel: channel.pick({ id: true, type: true, name: true }),
  status: z.enum(["pending", "retrying", "delivered", "failed"]),
  attempts: z.number(),
  cause: z.string().nullable().describe("Why the last attempt failed."),
  lastAttemptAt: instant.nullable(),
  nextAttemptAt: instant.nullable(),
  createdAt: instant,
});
export type Delivery = z.output<typeof delivery>;

export const deliveryQuery = listQuery.extend({
  status: z
    .enum([...delivery.shape.status.options, "failing"])
    .optional()
    .describe("failing is retrying or failed."),
});
export type DeliveryQuery = z.output<typeof deliveryQuery>;
