import "server-only";
import { lookup } from "node:dns/promises";
import type { Agent } from "node:http";
import ipaddr from "ipaddr.js";
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from "request-filtering-agent";
import { environment } from "@/lib/config/environment";
import { ApiError } from "@/lib/contracts/api-error";
import type { Text } from "@/lib/contracts/locale";

/**
 * For `node:http(s).request`. It checks the address that is really connected to, so a name cannot be re-pointed
 * after a check. It follows no redirect: ask for a new agent at each hop.
 */
export function outboundAgent(url: string | URL): Agent {
  const target = new URL(url);
  const listed = listedHosts(target);
  const isListed = listed.includes(bare(target.hostname));
  const options = {
    allowPrivateIPAddress: isListed,
    allowMetaIPAddress: isListed,
    allowIPAddressList: listed.filter((host) => ipaddr.isValid(host)),
  };
  return target.protocol === "https:"
    ? new RequestFilteringHttpsAgent(options)
    : new RequestFilteringHttpAgent(options);
}

/** A 422 on `field` while someone is still there to read it. A name that does not resolve passes. */
export async function refusePrivateHost(url: string | URL, field = "url"): Promise<void> {
  const target = new URL(url);
  const listed = listedHosts(target);
  if (listed.includes(bare(target.hostname))) return;
  const found = await lookup(bare(target.hostname), { all: true }).catch(() => []);
  if (found.some(({ address }) => !listed.includes(address) && ipaddr.parse(address).range() !== "unicast")) {
    const message = privateHostText(target);
    throw new ApiError("invalid", { message, fields: { [field]: message } });
  }
}

/** Whether a request failed because its agent refused the address. The library's errors have no code. */
export function isPrivateHostError(error: unknown): boolean {
  return error instanceof Error && /is not allowed\. Because/.test(error.message);
}

export function privateHostText(url: string | URL): Text {
  const { hostname } = new URL(url);
  return {
    en: `${hostname} is a private address. To allow it, add it to ALLOW_PRIVATE_HOSTS.`,
    zh: `${hostname} 是内网地址。如需访问，请把它加入 ALLOW_PRIVATE_HOSTS。`,
  };
}

/** The entries of ALLOW_PRIVATE_HOSTS that name no port, or the port of `target`. */
function listedHosts(target: URL): string[] {
  const port = target.port || (target.protocol === "https:" ? "443" : "80");
  return environment().ALLOW_PRIVATE_HOSTS.flatMap((entry) => {
    const authority = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry.replace(/^https?:\/\/|\/$/g, "");
    const listedPort = /:(\d+)$/.exec(authority)?.[1] ?? port;
    const hostname = URL.parse(`http://${authority}`)?.hostname;
    return hostname && listedPort === port ? [bare(hostname)] : [];
  });
}

function bare(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}
