import "server-only";
import { createHmac } from "node:crypto";
import { toPlainText, withoutMentions } from "../to-plain-text";
import { excerpt } from "./describe-error";
import { postJson } from "./post-json";
import type { Failure, Service } from "./service";

const WECOM_CONTENT_BYTES = 2_048;
/** Feishu and DingTalk count the whole body. */
const BODY_BYTES = 20_000;

export const wecom: Service = {
  rateLimits: [{ messages: 20, perMs: 60_000 }],
  send(notification, { target }) {
    const content = toPlainText(notification, {
      escape,
      fits: (text) => Buffer.byteLength(text) <= WECOM_CONTENT_BYTES,
    });
    return postJson(new URL(target), JSON.stringify({ msgtype: "text", text: { content } }), { failureIn });
  },
};

export const feishu: Service = {
  rateLimits: [
    { messages: 5, perMs: 1_000 },
    { messages: 100, perMs: 60_000 },
  ],
  send(notification, { target, secret }) {
    // Seconds, and the timestamp and secret are the key of an empty message. DingTalk differs in both.
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = secret ? { timestamp, sign: hmac(`${timestamp}\n${secret}`, "") } : {};
    const body = (text: string): string => JSON.stringify({ ...signature, msg_type: "text", content: { text } });
    const text = toPlainText(notification, { escape, fits: (tried) => Buffer.byteLength(body(tried)) <= BODY_BYTES });
    return postJson(new URL(target), body(text), { failureIn });
  },
};

export const dingtalk: Service = {
  rateLimits: [{ messages: 20, perMs: 60_000 }],
  send(notification, { target, secret }) {
    const url = new URL(target);
    if (secret) {
      const timestamp = String(Date.now());
      url.searchParams.set("timestamp", timestamp);
      url.searchParams.set("sign", hmac(secret, `${timestamp}\n${secret}`));
    }
    const body = (content: string): string => JSON.stringify({ msgtype: "text", text: { content } });
    const text = toPlainText(notification, { escape, fits: (tried) => Buffer.byteLength(body(tried)) <= BODY_BYTES });
    return postJson(url, body(text), { failureIn });
  },
};

/** These services read tags and links even in plain text, and have no escapes. Full-width forms read the same. */
function escape(text: string): string {
  return withoutMentions(text)
    .replaceAll("<", "＜")
    .replaceAll(">", "＞")
    .replaceAll("](", "]（")
    .replaceAll("**", "＊＊");
}

function hmac(key: string, message: string): string {
  return createHmac("sha256", key).update(message).digest("base64");
}

/** WeCom and DingTalk answer `errcode`; Feishu answers `code`, and once answered only `StatusCode`. */
function failureIn(body: string): Failure | null {
  const answer = parseObject(body);
  const code = answer.errcode ?? answer.code ?? answer.StatusCode;
  if (code === 0 || code === "0") return null;
  if (code === undefined) {
    return {
      cause: {
        en: "This address did not answer as a group robot does. Copy the robot's webhook address again.",
        zh: "该地址的响应不像群机器人，请重新复制机器人的 Webhook 地址。",
      },
    };
  }
  const said = excerpt(`${JSON.stringify(code)} ${answer.errmsg ?? answer.msg ?? ""}`);
  return { cause: { en: `The robot refused it: ${said}`, zh: `机器人拒收：${said}` } };
}

function parseObject(body: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(body) };
  } catch {
    return {};
  }
}
