import "server-only";
import { z } from "zod";
import { type Incoming, send } from "@/lib/http/send";
import { describeError, excerpt } from "@/lib/notifications/services/describe-error";
import { SEND_TIMEOUT_MS } from "@/lib/notifications/services/service";
import type { AccessToken, TokenStore } from "../service";
import { type Effect, ServiceError } from "../service-error";

/** What each error code means for a message, and what to do about it. */
export type Codes = Record<number, [effect: Effect, en: string, zh: string]>;

/** For a call that moves a file, and so takes longer. `read` gives its answer, where that is not JSON. */
type Transfer = { query: Record<string, string>; read?(response: Incoming): Promise<unknown> };

/** Without a body it is a GET. */
export type Api = (path: string, body?: object, transfer?: Transfer) => Promise<unknown>;

type Options = { origin: string; tokenPath: string; tokens: TokenStore; codes: Codes };

const TRANSFER_TIMEOUT_MS = 60_000;
const TOKEN_REFUSED = [40001, 40014, 42001];
const TOO_OFTEN: Codes[number] = [
  "busy",
  "WeChat is limiting how often it is called. Frontdesk will try again.",
  "调用过于频繁，被微信限制了。Frontdesk 会自动重试。",
];
const TOKEN_ENDED: Codes[number] = [
  "busy",
  "WeChat keeps ending the access token. See whether another system uses the same secret.",
  "access_token 反复失效，请检查是否有其他系统在使用同一个密钥。",
];
const FILE_REFUSED: Codes[number] = [
  "final",
  "WeChat does not take a file of this type or size. Send a smaller JPEG or PNG.",
  "微信不接受这种类型或大小的文件，请改发小一些的 JPEG 或 PNG 图片。",
];
const COMMON_CODES: Codes = {
  [-1]: ["busy", "WeChat is busy. Frontdesk will try again.", "微信系统繁忙，Frontdesk 会自动重试。"],
  40005: FILE_REFUSED,
  40006: FILE_REFUSED,
  40009: FILE_REFUSED,
  40014: TOKEN_ENDED,
  42001: TOKEN_ENDED,
  45009: TOO_OFTEN,
  45011: TOO_OFTEN,
  45033: TOO_OFTEN,
};

const NOT_WECHAT = {
  en: "The answer did not come from WeChat. Check the forwarder's address.",
  zh: "收到的响应不是来自微信，请检查转发地址。",
};

const outcome = z.object({ errcode: z.number().default(0), errmsg: z.string().default("") });
const granted = z.object({ access_token: z.string(), expires_in: z.number().default(7_200) });

/** Both services take JSON and a token in the query, and report errors inside a 200. */
export function wechatApi({ origin, tokenPath, tokens, codes }: Options): Api {
  async function request(path: string, body?: object, transfer?: Transfer): Promise<unknown> {
    const answer = await exchange(new URL(path, origin), body, transfer);
    const { errcode, errmsg } = outcome.parse(answer);
    if (errcode !== 0) throw refusal(errcode, errmsg, { ...COMMON_CODES, ...codes });
    return answer;
  }

  async function fetchToken(): Promise<AccessToken> {
    const { data } = granted.safeParse(await request(tokenPath));
    if (!data) throw new ServiceError("set-up", NOT_WECHAT);
    return { value: data.access_token, seconds: data.expires_in };
  }

  return async (path, body, transfer) => {
    const withToken = (token: string): Promise<unknown> =>
      request(`${path}?${new URLSearchParams({ access_token: token, ...transfer?.query })}`, body, transfer);
    const token = await tokens(fetchToken);
    try {
      return await withToken(token);
    } catch (error) {
      if (!(error instanceof ServiceError && TOKEN_REFUSED.includes(error.code ?? 0))) throw error;
      return withToken(await tokens(fetchToken, token));
    }
  };
}

async function exchange(url: URL, body?: object, transfer?: Transfer): Promise<unknown> {
  const signal = AbortSignal.timeout(transfer ? TRANSFER_TIMEOUT_MS : SEND_TIMEOUT_MS);
  try {
    const response = await send(url, { ...(await encode(body)), signal, mayBePrivate: true });
    const answer: unknown = await (transfer?.read?.(response) ?? response.body.json().catch(() => null));
    if (response.status === 200 && outcome.safeParse(answer).success) return answer;
    throw new Error(`HTTP ${response.status}`);
  } catch (error) {
    throw new ServiceError("busy", describeError(signal.aborted ? signal.reason : error, url));
  }
}

async function encode(body?: object): Promise<{ headers: Record<string, string>; body?: string | Buffer }> {
  if (!(body instanceof FormData)) {
    return { headers: { "content-type": "application/json; charset=utf-8" }, body: body && JSON.stringify(body) };
  }
  const form = new Response(body);
  return { headers: Object.fromEntries(form.headers), body: Buffer.from(await form.arrayBuffer()) };
}

function refusal(code: number, message: string, codes: Codes): ServiceError {
  const said = excerpt(message);
  const [effect, en, zh] = codes[code] ?? [
    "final",
    `WeChat refused: ${said}. Look the code up in its table of error codes.`,
    `微信拒绝了请求：${said}。请在微信的全局错误码表里查询。`,
  ];
  // A refusal of the caller's address names the address, which is the one to put on the list.
  const address = /\bip:? ([\da-f.:]{7,})/i.exec(message)?.[1];
  const filled = (text: string, unknown: string): string => text.replace("{ip}", address ?? unknown);
  const advice = { en: `${filled(en, "its public IP")} (${code})`, zh: `${filled(zh, "公网 IP")}（${code}）` };
  return new ServiceError(effect, advice, code);
}
