import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export type Service = "webhook" | "slack" | "wecom" | "feishu" | "dingtalk";

export const RECEIVER_KEY = "0b1f5c1e-robot-key-7d42a9c3e6f8";

type Post = { url: URL; headers: IncomingHttpHeaders; raw: Buffer; body: any; at: number };
type PlannedResponse = { status?: number; body: unknown; text?: string };
type Rules = (post: Post, secret: string | undefined, sentInLast: (ms: number) => number) => PlannedResponse;

const hmac = (key: string | Buffer, message: string) => createHmac("sha256", key).update(message).digest("base64");

/** Each service's published rules, written apart from the senders. An answer with `text` took the message. */
const RULES: Record<Service, Rules> = {
  webhook({ headers, raw, body, at }, secret = "") {
    const { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signatures } = headers;
    const expected = `v1,${hmac(Buffer.from(secret.replace("whsec_", ""), "base64"), `${id}.${timestamp}.${raw}`)}`;
    if (!id || id.includes(".") || !(Math.abs(at / 1000 - Number(timestamp)) < 300))
      return { status: 400, body: "bad headers" };
    if (!String(signatures).split(" ").includes(expected)) return { status: 401, body: "bad signature" };
    return { status: 204, body: "", text: JSON.stringify(body.data) };
  },
  slack({ body }, _secret, sentInLast) {
    if (sentInLast(1_000) >= 1) return { status: 429, body: "rate_limited" };
    if (!body.text) return { status: 400, body: "no_text" };
    if (body.text.length > 4_000) return { status: 400, body: "msg_too_long" };
    return { body: "ok", text: body.text };
  },
  wecom({ url, body }, _secret, sentInLast) {
    const refuse = (errcode: number, errmsg: string) => ({ body: { errcode, errmsg } });
    if (url.searchParams.get("key") !== RECEIVER_KEY) return refuse(93000, "invalid webhook url");
    if (sentInLast(60_000) >= 20) return refuse(45009, "api freq out of limit");
    if (body.msgtype !== "text" || !body.text?.content) return refuse(40008, "invalid message type");
    if (Buffer.byteLength(body.text.content) > 2_048) return refuse(40058, "text.content exceed max length 2048");
    return { body: { errcode: 0, errmsg: "ok" }, text: body.text.content };
  },
  feishu({ raw, body, at }, secret, sentInLast) {
    const refuse = (code: number, msg: string) => ({ body: { code, msg, data: {} } });
    if (raw.length > 20_000 || body.msg_type !== "text" || !body.content?.text) return refuse(9499, "Bad Request");
    const isFresh = Math.abs(at / 1000 - Number(body.timestamp)) < 3_600;
    if (secret && !(isFresh && body.sign === hmac(`${body.timestamp}\n${secret}`, "")))
      return refuse(19021, "sign match fail");
    if (sentInLast(1_000) >= 5 || sentInLast(60_000) >= 100) return refuse(11232, "frequency limited");
    return { body: { code: 0, msg: "success", data: {} }, text: body.content.text };
  },
  dingtalk({ url, raw, body, at }, secret, sentInLast) {
    const refuse = (errcode: number, errmsg: string) => ({ body: { errcode, errmsg } });
    const { access_token: token, timestamp, sign } = Object.fromEntries(url.searchParams);
    if (token !== RECEIVER_KEY) return refuse(300001, "token is not exist");
    if (raw.length > 20_000) return refuse(460101, "message too long, exceed 20000 bytes");
    if (body.msgtype !== "text" || !body.text?.content) return refuse(40035, "missing parameter");
    const isFresh = Math.abs(at - Number(timestamp)) < 3_600_000;
    if (secret && !(isFresh && sign === hmac(secret, `${timestamp}\n${secret}`)))
      return refuse(310000, "sign not match");
    if (!secret && !body.text.content.includes("Frontdesk")) return refuse(310000, "keywords not in content");
    if (sentInLast(60_000) >= 20) return refuse(130101, "send too fast, exceed 20 times per minute");
    return { body: { errcode: 0, errmsg: "ok" }, text: body.text.content };
  },
};

const PATHS: Record<Service, string> = {
  webhook: `/hooks/${RECEIVER_KEY}`,
  slack: `/services/T0/B0/${RECEIVER_KEY}`,
  wecom: `/cgi-bin/webhook/send?key=${RECEIVER_KEY}`,
  feishu: `/open-apis/bot/v2/hook/${RECEIVER_KEY}`,
  dingtalk: `/robot/send?access_token=${RECEIVER_KEY}`,
};

/** A local stand-in for a service. Each function put in `faults` answers one request instead of the rules. */
export async function startReceiver(service: Service, secret?: string) {
  const posts: Post[] = [];
  const accepted: (Post & { text: string })[] = [];
  const faults: ((response: ServerResponse) => unknown)[] = [];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const raw = await buffer(request);
    if (method !== "POST" || !headers["content-type"]?.startsWith("application/json"))
      return response.writeHead(415).end();
    const post = {
      url: new URL(request.url!, receiver.url),
      headers,
      raw,
      body: JSON.parse(String(raw)),
      at: Date.now(),
    };
    posts.push(post);
    if (faults.length > 0) return faults.shift()!(response);
    const sentInLast = (ms: number) => accepted.filter(({ at }) => at > post.at - ms).length;
    const { status = 200, body, text } = RULES[service](post, receiver.secret, sentInLast);
    if (text) accepted.push({ ...post, text });
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATHS[service]}`;
  const receiver = { url, secret, posts, accepted, faults, close: () => void server.close().closeAllConnections() };
  return receiver;
}
