import { z } from "zod";
import { DOORS } from "./doors";
import { instant, problem, requiredText, webAddress } from "./fields";

const word = requiredText(200).refine(
  (value) => /^[\w-]*$/.test(value),
  problem("Copy it exactly: it has only letters, digits, - and _.", "请原样复制，其中只有字母、数字、- 和 _。"),
);

const aesKey = z
  .string()
  .trim()
  .refine(
    (value) => /^[A-Za-z\d+/]{43}$/.test(value),
    problem("An EncodingAESKey is 43 letters and digits.", "EncodingAESKey 是 43 位字母和数字。"),
  );

const apiBase = webAddress
  .refine(
    (value) => URL.parse(value)?.href === `${URL.parse(value)?.origin}/`,
    problem(
      "Use an origin alone, such as https://relay.example.com.",
      "请只填写到域名和端口，例如 https://relay.example.com。",
    ),
  )
  .nullish()
  .describe("An origin in place of the service's own, such as a forwarder with a trusted address.");

export const wecomSettings = z.strictObject({
  type: z.literal("wecom-kf"),
  corpId: word,
  secret: requiredText(200),
  token: requiredText(200),
  aesKey,
  apiBase,
});
export type WecomSettings = z.output<typeof wecomSettings>;

export const officialSettings = z.strictObject({
  type: z.literal("wechat-official"),
  appId: word,
  token: requiredText(200),
  aesKey: aesKey.nullish().describe("With one, only encrypted messages are taken."),
  appSecret: requiredText(200).nullish().describe("Without one, a reply can only be the answer to a callback."),
  apiBase,
});
export type OfficialSettings = z.output<typeof officialSettings>;

export const connectionSettings = z.discriminatedUnion("type", [wecomSettings, officialSettings]);
export type ConnectionSettings = z.output<typeof connectionSettings>;

export const connectionChange = z
  .record(z.string().max(50), z.string().max(2_000).nullable())
  .describe("Any of its type's fields. What is left out stays, and null removes an optional one.");
export type ConnectionChange = z.output<typeof connectionChange>;

export const connection = z.object({
  id: z.string(),
  type: z.enum(DOORS),
  account: z.string().describe("The corpId or appId."),
  callbackUrl: z.string(),
  apiBase: z.string().nullable(),
  stored: z.array(z.string()).describe("The fields that have a value. No secret is ever returned."),
  canSend: z.boolean().describe("False when a reply can only be the answer to a callback."),
  problem: z.string().nullable().describe("What last went wrong, and what to do."),
  verifiedAt: instant.nullable(),
  receivedAt: instant.nullable(),
  createdAt: instant,
});
export type Connection = z.output<typeof connection>;

export const allowance = z.object({
  door: z.enum(DOORS),
  state: z
    .enum(["open", "spent", "closed", "answer-only", "held-outside", "removed"])
    .describe("In spent, closed and answer-only, a reply is held until they write again. In the last two it fails."),
  messages: z.number().describe("How many the service allows after each of theirs."),
  messagesLeft: z.number().describe("Less those that wait in the outbox."),
  messageBytes: z.number().describe("A longer reply goes as several messages."),
  closesAt: instant.nullable(),
});
export type Allowance = z.output<typeof allowance>;
