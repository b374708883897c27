import "server-only";
import dns from "node:dns/promises";
import { once } from "node:events";
import type { Socket, TcpNetConnectOpts } from "node:net";
import ipaddr from "ipaddr.js";
import { RequestFilteringHttpAgent } from "request-filtering-agent";
import { environment } from "@/lib/config/environment";
import { ApiError } from "@/lib/contracts/api-error";
import type { Text } from "@/lib/contracts/locale";
import { hostOf, portOf, proxyFor } from "./proxy-for";

/** Names that only a private network's own resolver knows. */
const INTERNAL_NAME = /^[^.]+\.?$|\.(internal|intranet|local|localdomain|lan|corp|home|home\.arpa|svc)\.?$/;

class PrivateHostError extends Error {}

/** It checks the address that is really connected to, so a name cannot be re-pointed after a check. */
export async function guardedSocket(target: URL, to: TcpNetConnectOpts): Promise<Socket> {
  const listed = listedHosts(target);
  const isListed = listed.includes(hostOf(target));
  const socket = new RequestFilteringHttpAgent({
    allowPrivateIPAddress: isListed,
    allowMetaIPAddress: isListed,
    allowIPAddressList: listed.filter((host) => ipaddr.isValid(host)),
  }).createConnection(to) as Socket;
  // The deadline may pass while nothing else listens.
  await once(
    socket.on("error", () => {}),
    "connect",
  );
  return socket;
}

/** For a request through a proxy, which makes the connection itself. */
export async function requirePublicHost(target: URL): Promise<void> {
  if (await isPrivate(target)) throw new PrivateHostError();
}

/** A 422 on `field` while someone is still there to read it. */
export async function refusePrivateHost(url: string | URL, field = "url"): Promise<void> {
  if (!(await isPrivate(new URL(url)))) return;
  const message = privateHostText(url);
  throw new ApiError("invalid", { message, fields: { [field]: message } });
}

/** Whether a request failed because its address was refused. The library's errors have no code. */
export function isPrivateHostError(error: unknown): boolean {
  return (
    error instanceof PrivateHostError || (error instanceof Error && /is not allowed\. Because/.test(error.message))
  );
}

export function privateHostText(url: string | URL): Text {
  const { hostname } = new URL(url);
  return {
    en: `${hostname} is a private address. To allow it, add it to ALLOW_PRIVATE_HOSTS.`,
    zh: `${hostname} 是内网地址。如需访问，请把它加入 ALLOW_PRIVATE_HOSTS。`,
  };
}

/** A name that does not resolve passes, since behind a proxy none may, unless the proxy could know it as a private one. */
async function isPrivate(target: URL): Promise<boolean> {
  const [host, listed] = [hostOf(target), listedHosts(target)];
  if (listed.includes(host)) return false;
  const found = await dns.lookup(host, { all: true }).catch(() => []);
  if (found.length === 0) return proxyFor(target) !== undefined && INTERNAL_NAME.test(host);
  return found.some(({ address }) => !listed.includes(address) && ipaddr.parse(address).range() !== "unicast");
}

/** The entries of ALLOW_PRIVATE_HOSTS that name no port, or the port of `target`. */
function listedHosts(target: URL): string[] {
  const port = portOf(target);
  return environment().ALLOW_PRIVATE_HOSTS.flatMap((entry) => {
    const authority = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry.replace(/^https?:\/\/|\/$/g, "");
    const listedPort = /:(\d+)$/.exec(authority)?.[1] ?? port;
    const listed = URL.parse(`http://${authority}`);
    return listed && listedPort === port ? [hostOf(listed)] : [];
  });
}
