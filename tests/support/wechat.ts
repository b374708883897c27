import { createCipheriv, createDecipheriv, createHash, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** What the two stand-ins share. The cipher is written from the documents, so that it checks the product's library. */
export const TOKEN = "standInToken";
export const AES_KEY = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG";
export const HOURS_48 = 48 * 3_600_000;

/** Calls Frontdesk's callback address with this query, and a body for a POST. */
export type Deliver = (query: string, body?: string) => Promise<Response>;

const key = Buffer.from(`${AES_KEY}=`, "base64");

export const sign = (...parts: string[]) => createHash("sha1").update(parts.sort().join("")).digest("hex");

export function encrypt(message: string, account: string) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(message));
  const plain = Buffer.concat([randomBytes(16), length, Buffer.from(message + account)]);
  const padding = 32 - (plain.length % 32);
  const cipher = createCipheriv("aes-256-cbc", key, key.subarray(0, 16)).setAutoPadding(false);
  return cipher.update(Buffer.concat([plain, Buffer.alloc(padding, padding)])).toString("base64");
}

export function decrypt(ciphertext: string) {
  const decipher = createDecipheriv("aes-256-cbc", key, key.subarray(0, 16)).setAutoPadding(false);
  const plain = decipher.update(ciphertext, "base64");
  const end = 20 + plain.readUInt32BE(16);
  return { message: plain.subarray(20, end).toString(), account: plain.subarray(end, -plain.at(-1)!).toString() };
}

export function xml(fields: Record<string, string | number>) {
  const cdata = (value: string) => `<![CDATA[${value.replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;
  const children = Object.entries(fields).map(([name, value]) => `<${name}>${cdata(String(value))}</${name}>`);
  return `<xml>${children.join("\n")}</xml>`;
}

export function field(document: string, name: string) {
  const inner = new RegExp(`<${name}>((?:<!\\[CDATA\\[.*?\\]\\]>)+|\\d+)</${name}>`, "s").exec(document)?.[1];
  return inner?.replace(/<!\[CDATA\[(.*?)\]\]>/gs, "$1");
}

/** The query and body of a callback. Without an account it is in plain mode. */
export function callback(message: string, account?: string, token = TOKEN): [query: string, body: string] {
  const [timestamp, nonce] = [String(Math.floor(Date.now() / 1000)), randomUUID()];
  const query = `timestamp=${timestamp}&nonce=${nonce}&signature=${sign(token, timestamp, nonce)}`;
  if (!account) return [query, message];
  const Encrypt = encrypt(message, account);
  return [`${query}&encrypt_type=aes&msg_signature=${sign(token, timestamp, nonce, Encrypt)}`, xml({ Encrypt })];
}

export const refuse = (errcode: number) => ({ errcode, errmsg: "refused, hint: [1], from ip: 203.0.113.7, more info" });

type Hook = (path: string) => object | void | Promise<object | void>;
type Routes = Record<string, (body: any) => object>;

/** For each `type` of media/upload: the most bytes, and the endings that a name may have. */
type MediaRules = Record<string, { bytes: number; endings?: RegExp }>;
export type Media = { type: string; name: string; bytes: Buffer };

/** The API's side. A new token ends the one before it. */
export async function startApi(
  tokenPath: string,
  isKnown: (query: URLSearchParams) => boolean,
  routes: Routes,
  mediaRules: MediaRules,
) {
  const api = {
    /** By media_id. A test puts here what a person sends. */
    media: new Map<string, Media>(),
    url: "",
    token: "",
    tokensGiven: 0,
    /** Every refusal that the rules, and not a test, made. */
    broken: [] as number[],
    /** Answers in the route's place when it returns something. */
    before: (() => {}) as Hook,
    /** Runs once the route has had its effect, and before the answer leaves. */
    after: (() => {}) as Hook,
    close: () => void server.close().closeAllConnections(),
  };
  async function upload(type: string, posted: Response) {
    const file = (await posted.formData().catch(() => null))?.get("media");
    const rule = mediaRules[type];
    if (!rule) return refuse(40004);
    if (!(file instanceof File)) return refuse(41005);
    if (rule.endings?.test(file.name) === false) return refuse(40005);
    if (file.size <= 5 || file.size > rule.bytes) return refuse(40006);
    const media_id = randomUUID();
    api.media.set(media_id, { type, name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    return { type, media_id };
  }
  async function answer({ pathname, searchParams }: URL, posted: Response): Promise<any> {
    if (pathname === tokenPath) {
      if (!isKnown(searchParams)) return refuse(40001);
      api.tokensGiven++;
      return { access_token: (api.token = randomUUID()), expires_in: 7200 };
    }
    if (searchParams.get("access_token") !== api.token) return refuse(42001);
    if (pathname === "/cgi-bin/media/get") return api.media.get(searchParams.get("media_id")!) ?? refuse(40007);
    const result: any =
      pathname === "/cgi-bin/media/upload"
        ? await upload(searchParams.get("type")!, posted)
        : (routes[pathname]?.(await posted.json().catch(() => ({}))) ?? refuse(40058));
    if (result.errcode) api.broken.push(result.errcode);
    return { errcode: 0, errmsg: "ok", ...result };
  }
  const server = createServer(async (request, response) => {
    const [url, body] = [new URL(request.url!, api.url), await buffer(request).catch(() => "{}")];
    const posted = new Response(body as BodyInit, {
      headers: { "content-type": request.headers["content-type"] ?? "" },
    });
    const given = (await api.before(url.pathname)) ?? (await answer(url, posted));
    const result = (await api.after(url.pathname)) ?? given;
    if (!result.bytes) return void response.end(JSON.stringify(result));
    const disposition = `attachment; filename="${encodeURIComponent(result.name)}"`;
    response.writeHead(200, { "content-disposition": disposition }).end(result.bytes);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  api.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return api;
}
