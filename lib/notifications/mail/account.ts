import "server-only";
import { isIPv6 } from "node:net";
import { seal } from "@/lib/auth/seal";
import { invalidField } from "@/lib/contracts/api-error";
import type { MailAccount, MailAccountRequest } from "@/lib/contracts/mail-account";
import { db, type Transaction } from "@/lib/db/database";
import { refusePrivateHost } from "@/lib/http/private-hosts";

export type AccountKey = "mailServer" | "mailbox";

export type StoredOAuth = {
  tokenUrl: string;
  clientId: string;
  scope: string;
  sealedClientSecret: string;
  sealedRefreshToken: string | null;
};

/** A sign-in to an SMTP or IMAP server, as its row of Setting holds it. */
export type StoredAccount = Pick<MailAccount, "host" | "port" | "security" | "username"> & {
  sealedPassword: string | null;
  oauth?: StoredOAuth | null;
};

export async function readAccount<Stored extends StoredAccount>(
  key: AccountKey,
  client: Transaction = db(),
): Promise<Stored | undefined> {
  return (await client.setting.findUnique({ where: { key } }))?.value as Stored | undefined;
}

/** `more` is stored beside the sign-in. */
export async function saveAccount(key: AccountKey, given: MailAccountRequest, more: object): Promise<void> {
  const { host, port, security, username, password, oauth } = given;
  await refusePrivateHost(serverAddress(given), "host");
  const stored = await readAccount(key);
  // Secrets stay only for the same server and user: otherwise changing the host would be a way to read them.
  const before = stored?.host === host && stored.username === username ? stored : undefined;
  const account: StoredAccount = { host, port, security, username, sealedPassword: null };
  if (oauth) account.oauth = await sealOAuth(oauth, username, before?.oauth);
  else if (username) account.sealedPassword = password ? seal(password) : keptPassword(before);
  const value = { ...account, ...more };
  await db().setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}

export function withoutSecrets({ host, port, security, username, sealedPassword, oauth }: StoredAccount): MailAccount {
  const shown = oauth && {
    tokenUrl: oauth.tokenUrl,
    clientId: oauth.clientId,
    scope: oauth.scope,
    hasRefreshToken: oauth.sealedRefreshToken !== null,
  };
  return { host, port, security, username, hasPassword: sealedPassword !== null, oauth: shown ?? null };
}

export function emptyAccount(port: number): MailAccount {
  return { host: "", port, security: "tls", username: "", hasPassword: false, oauth: null };
}

/** In the form that the check for private hosts takes. */
export function serverAddress({ host, port }: { host: string; port: number }): URL {
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}

function keptPassword(before?: StoredAccount): string {
  if (before?.sealedPassword) return before.sealedPassword;
  throw invalidField("password", { en: "Enter the password for this server.", zh: "请填写这台服务器的密码。" });
}

async function sealOAuth(
  { clientSecret, refreshToken, ...app }: NonNullable<MailAccountRequest["oauth"]>,
  username: string,
  stored?: StoredOAuth | null,
): Promise<StoredOAuth> {
  if (!username) throw invalidField("username", { en: "Enter the mailbox's address.", zh: "请填写邮箱地址。" });
  await refusePrivateHost(app.tokenUrl, "oauth.tokenUrl");
  const before = stored?.tokenUrl === app.tokenUrl && stored.clientId === app.clientId ? stored : undefined;
  const sealedClientSecret = clientSecret ? seal(clientSecret) : before?.sealedClientSecret;
  if (!sealedClientSecret) {
    throw invalidField("oauth.clientSecret", { en: "Enter the client secret.", zh: "请填写客户端密钥。" });
  }
  const sealedRefreshToken = refreshToken ? seal(refreshToken) : (before?.sealedRefreshToken ?? null);
  return { ...app, sealedClientSecret, sealedRefreshToken };
}
