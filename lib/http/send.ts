import "server-only";
import { addAbortListener } from "node:events";
import type { buildConnector, Dispatcher } from "undici";
import { sharedInstance } from "@/lib/config/shared-instance";
import { guardedSocket, requirePublicHost } from "./private-hosts";
import { hostOf, portOf, proxyFor } from "./proxy-for";

type Outgoing = {
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string | Buffer;
  /** The only limit on the whole exchange: undici's own, of 300 seconds, is less than a model may be given. */
  signal?: AbortSignal;
  longestSilenceMs?: number;
  /** For the addresses that only an admin or the environment can set. */
  mayBePrivate?: boolean;
};

export type Incoming = { status: number; headers: Record<string, string>; body: Dispatcher.ResponseData["body"] };

/** Of these, a repeat is dropped. Any other header's values are joined. */
const SINGLE_HEADERS = ["content-type", "location", "retry-after"];

/**
 * Every HTTP request that leaves Frontdesk. It follows no redirect, so that each hop is routed and guarded afresh.
 * Read the body or destroy it.
 */
export async function send(address: string | URL, outgoing: Outgoing = {}): Promise<Incoming> {
  const { body, signal, longestSilenceMs = 0 } = outgoing;
  const url = new URL(address);
  const { dispatcher, isShared } = await until(signal, () => dispatcherFor(url, outgoing));
  const release = (): unknown => isShared || dispatcher.destroy();
  const answer = await until(signal, async () =>
    dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: body === undefined ? "GET" : "POST",
      headers: { ...basicAuthorization(url), ...outgoing.headers },
      body,
      signal,
      headersTimeout: longestSilenceMs,
      bodyTimeout: longestSilenceMs,
    }),
  ).catch((error: unknown) => {
    release();
    throw error;
  });
  // Destroying a body that has not been read counts as an error.
  answer.body.on("error", () => {}).on("close", release);
  const headers = Object.entries(answer.headers).map(([name, value]) => {
    const values = [value].flat();
    return [name, SINGLE_HEADERS.includes(name) ? values[0] : values.join(", ")];
  });
  return { status: answer.statusCode, headers: Object.fromEntries(headers), body: answer.body };
}

async function dispatcherFor(url: URL, outgoing: Outgoing): Promise<{ dispatcher: Dispatcher; isShared?: true }> {
  // Most starts never need it.
  const undici = await import("undici");
  const proxy = proxyFor(url);
  if (proxy) {
    if (!outgoing.mayBePrivate) await requirePublicHost(url);
    const factory = (origin: string | URL, { connect }: { connect?: buildConnector.connector }): Dispatcher =>
      new undici.Client(origin, { connect: blamingProxy(connect!) });
    // Most proxies open tunnels only to port 443, so plain HTTP is forwarded.
    return { dispatcher: new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false, factory }) };
  }
  if (outgoing.mayBePrivate) return { dispatcher: sharedInstance("send", () => new undici.Agent()), isShared: true };
  const connect: buildConnector.connector = (options, done) =>
    void guardedSocket(url, { host: hostOf(url), port: Number(portOf(url)), signal: outgoing.signal }).then(
      (httpSocket) =>
        url.protocol === "https:"
          ? undici.buildConnector({})({ ...options, httpSocket }, done)
          : done(null, httpSocket),
      (error: Error) => done(error, null),
    );
  return { dispatcher: new undici.Client(url.origin, { connect }) };
}

/** With its own code, the error would be taken for the target's, and undici would try again without end. */
function blamingProxy(connect: buildConnector.connector): buildConnector.connector {
  return (options, done) =>
    connect(options, (error, socket) =>
      error
        ? done(Object.assign(new Error(`through the proxy: ${error.message}`), { code: "proxy error" }), null)
        : done(null, socket!),
    );
}

/** undici heeds a signal only once it is connected, and a name's look-up never does. */
function until<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const listener = signal && addAbortListener(signal, () => reject(signal.reason));
    work()
      .then(resolve, reject)
      .finally(() => listener?.[Symbol.dispose]());
  });
}

function basicAuthorization({ username, password }: URL): { authorization?: string } {
  const credentials = Buffer.from(decodeURIComponent(`${username}:${password}`));
  return username || password ? { authorization: `Basic ${credentials.toString("base64")}` } : {};
}
