import "server-only";
import { parseConnectionUrl } from "nodemailer/lib/shared/index.js";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import { environment } from "@/lib/config/environment";
import { ApiError } from "@/lib/contracts/api-error";
import type { MailAccount, MailServer, MailServerRequest } from "@/lib/contracts/mail-account";
import { isEmail } from "@/lib/contracts/team";
import { db, type Transaction } from "@/lib/db/database";
import { emptyAccount, readAccount, saveAccount, type StoredAccount, withoutSecrets } from "./mail/account";
import { readAddresses } from "./read-addresses";
import { retryDeliveries } from "./retry-deliveries";

const KEY = "mailServer";

type Transport = Omit<SMTPConnection.Options, "auth"> & {
  host: string;
  port: number;
  auth?: { user: string; pass: string };
};

/** `stored` is there when the console set it, and holds the sign-in. */
export type MailServerInUse = { account: MailAccount; stored?: StoredAccount; transport: Transport; from: string };

export async function getMailServer(): Promise<MailServer> {
  const server = await findMailServer();
  if (!server) return { source: "none", ...emptyAccount(465), from: "" };
  return { source: server.stored ? "console" : "environment", ...server.account, from: server.from };
}

export async function saveMailServer(given: MailServerRequest): Promise<MailServer> {
  if (environment().SMTP_URL) throw setByEnvironment();
  await saveAccount(KEY, given, { from: readAddresses(given.from || given.username, "from", 1).join() });
  await retryDeliveries({ status: "retrying", channel: { type: "email" } });
  return getMailServer();
}

export async function removeMailServer(): Promise<void> {
  if (environment().SMTP_URL) throw setByEnvironment();
  await db().setting.deleteMany({ where: { key: KEY } });
}

export async function findMailServer(client: Transaction = db()): Promise<MailServerInUse | null> {
  const { SMTP_URL } = environment();
  if (SMTP_URL) return fromEnvironment(SMTP_URL);
  const stored = await readAccount<StoredAccount & { from: string }>(KEY, client);
  if (!stored) return null;
  const { host, port, security, from } = stored;
  const transport = {
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
  };
  return { account: withoutSecrets(stored), stored, transport, from };
}

function fromEnvironment(url: string): MailServerInUse {
  const { SMTP_FROM, PUBLIC_URL } = environment();
  const parsed = parseConnectionUrl(url) as Partial<Transport>;
  const transport = { host: "localhost", port: parsed.secure ? 465 : 587, ...parsed };
  const { host, port, secure, ignoreTLS, auth } = transport;
  const username = auth?.user ?? "";
  const security = secure ? "tls" : ignoreTLS ? "none" : "starttls";
  return {
    account: { host, port, security, username, hasPassword: Boolean(auth?.pass), oauth: null },
    transport,
    from: SMTP_FROM ?? (isEmail(username) ? username : `frontdesk@${new URL(PUBLIC_URL).hostname}`),
  };
}

function setByEnvironment(): ApiError {
  return new ApiError("conflict", {
    message: { en: "The mail server is set by SMTP_URL.", zh: "邮件服务器已由 SMTP_URL 设置。" },
  });
}
