import "server-only";
import type { Text } from "@/lib/contracts/locale";
import { isPrivateHostError, privateHostText } from "@/lib/http/private-hosts";
import { describeTlsFault } from "./describe-tls-fault";
import { SEND_TIMEOUT_MS } from "./service";

export function describeError(error: unknown, url: URL): Text {
  if (isPrivateHostError(error)) return privateHostText(url);
  const { name, code, message } = error as NodeJS.ErrnoException;
  const { host } = url;
  const seconds = SEND_TIMEOUT_MS / 1000;
  if (name === "TimeoutError") {
    return { en: `${host} did not answer within ${seconds} seconds.`, zh: `${host} 在 ${seconds} 秒内没有响应。` };
  }
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return { en: `${host} was not found. Check its spelling.`, zh: `找不到 ${host}，请检查拼写。` };
  }
  if (code === "ECONNREFUSED") return { en: `${host} refused the connection.`, zh: `${host} 拒绝了连接。` };
  const tlsFault = describeTlsFault(error, url);
  if (tlsFault) return tlsFault;
  const detail = excerpt(message || code || name);
  return { en: `The connection to ${host} failed: ${detail}`, zh: `连接 ${host} 失败：${detail}` };
}

/** The start of what another server said, on one line and fit to store. */
export function excerpt(said: string): string {
  return said
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 300)
    .toWellFormed();
}
