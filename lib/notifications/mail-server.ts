import "server-only";
import { isIPv6 } from "node:net";
import { parseConnectionUrl } from "nodemailer/lib/shared/index.js";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import { seal, unseal } from "@/lib/auth/seal";
import { environment } from "@/lib/config/environment";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import type { MailServer, MailServerRequest } from "@/lib/contracts/notifications";
import { isEmail } from "@/lib/contracts/team";
import { db } from "@/lib/db/database";
import { refusePrivateHost } from "@/lib/http/private-hosts";
import { readAddresses } from "./read-addresses";
import { retryDeliveries } from "./retry-deliveries";

const KEY = "mailServer";

type Stored = Omit<MailServerRequest, "password"> & { sealedPassword: string | null };

type Transport = Omit<SMTPConnection.Options, "auth"> & {
  host: string;
  port: number;
  auth?: { user: string; pass: string };
};

export type MailServerInUse = { source: "environment" | "console"; transport: Transport; from: string };

export async function getMailServer(): Promise<MailServer> {
  const server = await findMailServer();
  if (!server)
    return { source: "none", host: "", port: 465, security: "tls", username: "", hasPassword: false, from: "" };
  const { host, port, secure, ignoreTLS, auth } = server.transport;
  const security = secure ? "tls" : ignoreTLS ? "none" : "starttls";
  const { source, from } = server;
  return { source, host, port, security, username: auth?.user ?? "", hasPassword: Boolean(auth?.pass), from };
}

export async function saveMailServer({ password, ...given }: MailServerRequest): Promise<MailServer> {
  if (environment().SMTP_URL) throw setByEnvironment();
  const from = readAddresses(given.from || given.username, "from", 1).join();
  await refusePrivateHost(mailServerAddress(given), "host");
  const sealedPassword = !given.username ? null : password ? seal(password) : await keptPassword(given);
  const value: Stored = { ...given, from, sealedPassword };
  await db().setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
  await retryDeliveries({ status: "retrying", channel: { type: "email" } });
  return getMailServer();
}

export async function removeMailServer(): Promise<void> {
  if (environment().SMTP_URL) throw setByEnvironment();
  await db().setting.deleteMany({ where: { key: KEY } });
}

export async function findMailServer(): Promise<MailServerInUse | null> {
  const { SMTP_URL } = environment();
  if (SMTP_URL) return fromEnvironment(SMTP_URL);
  const stored = await readStored();
  if (!stored) return null;
  const { host, port, security, username, sealedPassword, from } = stored;
  const transport = {
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: username ? { user: username, pass: unseal(sealedPassword ?? "") ?? "" } : undefined,
  };
  return { source: "console", transport, from };
}

/** In the form that the check for private hosts takes. */
export function mailServerAddress({ host, port }: { host: string; port: number }): URL {
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}

function fromEnvironment(url: string): MailServerInUse {
  const { SMTP_FROM, PUBLIC_URL } = environment();
  const parsed = parseConnectionUrl(url) as Partial<Transport>;
  const user = parsed.auth?.user ?? "";
  return {
    source: "environment",
    transport: { host: "localhost", port: parsed.secure ? 465 : 587, ...parsed },
    from: SMTP_FROM ?? (isEmail(user) ? user : `frontdesk@${new URL(PUBLIC_URL).hostname}`),
  };
}

/** Only for the same server and user: otherwise changing the host would be a way to read the password. */
async function keptPassword({ host, username }: { host: string; username: string }): Promise<string> {
  const before = await readStored();
  if (before?.sealedPassword && before.host === host && before.username === username) return before.sealedPassword;
  throw invalidField("password", { en: "Enter the password for this server.", zh: "请填写这台服务器的密码。" });
}

async function readStored(): Promise<Stored | undefined> {
  return (await db().setting.findUnique({ where: { key: KEY } }))?.value as Stored | undefined;
}

function setByEnvironment(): ApiError {
  return new ApiError("conflict", {
    message: { en: "The mail server is set by SMTP_URL.", zh: "邮件服务器已由 SMTP_URL 设置。" },
  });
}
