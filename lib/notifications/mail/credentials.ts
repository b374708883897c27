import "server-only";
import { z } from "zod";
import { seal, unseal } from "@/lib/auth/seal";
import { sharedInstance } from "@/lib/config/shared-instance";
import { db } from "@/lib/db/database";
import { send } from "@/lib/http/send";
import { describeError, excerpt } from "../services/describe-error";
import { readStart } from "../services/post-json";
import type { AccountKey, StoredAccount, StoredOAuth } from "./account";
import { MailFault } from "./mail-fault";

export type Credentials = { user: string } & ({ pass: string } | { accessToken: string });

/** A token is given up this long before it ends, so that it cannot end during a sign-in. */
const MARGIN_SECONDS = 60;

const tokenAnswer = z
  .object({
    access_token: z.string(),
    expires_in: z.coerce.number(),
    refresh_token: z.string(),
    error: z.string(),
    error_description: z.string(),
  })
  .partial();
type TokenAnswer = z.output<typeof tokenAnswer>;

/** Each is kept with the sealed secrets that got it, so a save in any instance ends it. */
type Kept = { grant: string; token: string; until: number };
const keptTokens = (): Map<AccountKey, Kept> => sharedInstance("mail-access-tokens", () => new Map());

/** Undefined for a server that wants no sign-in. */
export async function credentialsFor(
  key: AccountKey,
  { username: user, sealedPassword, oauth }: StoredAccount,
  signal: AbortSignal,
): Promise<Credentials | undefined> {
  if (oauth) return { user, accessToken: await accessToken(key, oauth, signal) };
  return sealedPassword ? { user, pass: opened(sealedPassword) } : undefined;
}

/** After a refusal: the token may have been revoked, or be from before a permission was granted. */
export function forgetAccessToken(key: AccountKey): void {
  keptTokens().delete(key);
}

/** Nodemailer can fetch one too, but only by a refresh token, and past the proxy and the check for private hosts. */
async function accessToken(key: AccountKey, oauth: StoredOAuth, signal: AbortSignal): Promise<string> {
  const kept = keptTokens().get(key);
  if (kept?.grant === grantOf(oauth) && kept.until > Date.now()) return kept.token;
  const url = new URL(oauth.tokenUrl);
  const answer = await requestToken(url, formFor(oauth), signal);
  const { access_token: token, expires_in: seconds = 0, refresh_token: renewed } = answer;
  if (!token) throw refusal(url, answer);
  const current = renewed && oauth.sealedRefreshToken ? await keepRefreshToken(key, oauth, renewed) : oauth;
  keptTokens().set(key, { grant: grantOf(current), token, until: Date.now() + (seconds - MARGIN_SECONDS) * 1000 });
  return token;
}

function grantOf({ sealedClientSecret, sealedRefreshToken, scope }: StoredOAuth): string {
  return [sealedClientSecret, sealedRefreshToken, scope].join();
}

function formFor({ clientId, scope, sealedClientSecret, sealedRefreshToken }: StoredOAuth): URLSearchParams {
  return new URLSearchParams({
    grant_type: sealedRefreshToken ? "refresh_token" : "client_credentials",
    client_id: clientId,
    client_secret: opened(sealedClientSecret),
    ...(sealedRefreshToken && { refresh_token: opened(sealedRefreshToken) }),
    ...(scope && { scope }),
  });
}

async function requestToken(url: URL, form: URLSearchParams, signal: AbortSignal): Promise<TokenAnswer> {
  const headers = { "content-type": "application/x-www-form-urlencoded", accept: "application/json" };
  const said = await send(url, { headers, body: form.toString(), signal })
    .then(readStart)
    .catch((error: unknown) => Promise.reject(new MailFault(describeError(signal.reason ?? error, url))));
  try {
    return tokenAnswer.parse(JSON.parse(said));
  } catch {
    return {};
  }
}

/** Microsoft answers with a new refresh token, and the old one runs out. A save in the meantime is left alone. */
async function keepRefreshToken(key: AccountKey, oauth: StoredOAuth, renewed: string): Promise<StoredOAuth> {
  const sealedRefreshToken = seal(renewed);
  await db().$executeRaw`
    UPDATE "Setting" SET value = jsonb_set(value, '{oauth,sealedRefreshToken}', to_jsonb(${sealedRefreshToken}::text))
    WHERE key = ${key} AND value #>> '{oauth,sealedRefreshToken}' = ${oauth.sealedRefreshToken}`;
  return { ...oauth, sealedRefreshToken };
}

function refusal({ host }: URL, { error, error_description: description }: TokenAnswer): MailFault {
  if (!error) {
    return new MailFault({
      en: `${host} gave no access token. Check the token address.`,
      zh: `${host} 没有返回访问令牌，请检查令牌地址。`,
    });
  }
  const said = excerpt(description ?? error);
  return new MailFault(
    error === "invalid_grant"
      ? {
          en: `The refresh token has expired or was revoked. Get a new one and enter it. ${host} answered: ${said}`,
          zh: `刷新令牌已过期或被撤销，请重新获取并填写。${host} 返回：${said}`,
        }
      : {
          en: `The app was refused. Check its IDs, and that its secret has not expired. ${host} answered: ${said}`,
          zh: `应用未通过验证。请检查各项 ID，并确认客户端密钥没有过期。${host} 返回：${said}`,
        },
  );
}

function opened(sealed: string): string {
  const secret = unseal(sealed);
  if (secret !== null) return secret;
  throw new MailFault({
    en: "This sign-in was saved under another AUTH_SECRET. Enter its password or secrets again.",
    zh: "这组登录信息保存时用的是另一个 AUTH_SECRET，请重新填写密码或密钥。",
  });
}
