import { z } from "zod";
import { instant, problem, requiredText, text, webAddress } from "./fields";

const security = z.enum(["tls", "starttls", "none"]);

/** What the mail server and the mailbox have in common. No secret is ever sent back. */
export const mailAccount = z.object({
  host: z.string(),
  port: z.number(),
  security,
  username: z.string(),
  hasPassword: z.boolean(),
  oauth: z
    .object({ tokenUrl: z.string(), clientId: z.string(), scope: z.string(), hasRefreshToken: z.boolean() })
    .nullable(),
});
export type MailAccount = z.output<typeof mailAccount>;

const oauthRequest = z.strictObject({
  tokenUrl: webAddress.describe("The provider's token endpoint."),
  clientId: requiredText(500),
  clientSecret: text(2_000).optional().describe("Left out, the stored secrets stay while all that names them does."),
  refreshToken: text(8_000).optional().describe("Without one, the app signs in as itself (client credentials)."),
  scope: text(1_000).default(""),
});

export const mailAccountRequest = z.strictObject({
  host: text(253)
    .overwrite((host) => host.normalize("NFKC").toLowerCase())
    .refine(
      (host) => /^[\w.-]+$/.test(host) && URL.canParse(`http://${host}`),
      problem("Use a host name alone, such as mail.example.com.", "请只填写主机名，例如 mail.example.com。"),
    ),
  port: z.number().int().min(1).max(65_535),
  security,
  username: text(320).default(""),
  password: z.string().max(1_000).optional().describe("Left out, the stored one stays while host and user do."),
  oauth: oauthRequest.nullish().describe("Signs in with OAuth2 in place of a password."),
});
export type MailAccountRequest = z.output<typeof mailAccountRequest>;

export const mailServer = mailAccount.extend({ source: z.enum(["environment", "console", "none"]), from: z.string() });
export type MailServer = z.output<typeof mailServer>;

export const mailServerRequest = mailAccountRequest.extend({
  from: text(500).default("").describe("The user name by default."),
});
export type MailServerRequest = z.output<typeof mailServerRequest>;

export const mailbox = mailAccount.extend({
  source: z.enum(["console", "none"]),
  address: z.string(),
  checkedAt: instant.nullable().describe("When it was last read to its end."),
  cause: z.string().nullable().describe("Why it cannot be read now."),
});
export type Mailbox = z.output<typeof mailbox>;

export const mailboxRequest = mailAccountRequest.extend({
  username: requiredText(320),
  address: text(500).default("").describe("Where visitors' answers are sent. The user name by default."),
});
export type MailboxRequest = z.output<typeof mailboxRequest>;

export const signInTest = z.object({ signedIn: z.boolean(), cause: z.string().nullable() });
export type SignInTest = z.output<typeof signInTest>;
