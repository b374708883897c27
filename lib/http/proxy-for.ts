import ipaddr from "ipaddr.js";
import { environment } from "@/lib/config/environment";

const LOOPBACK = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0"];

/** The proxy that a request to this address goes through, if any. */
export function proxyFor(target: URL): URL | undefined {
  const { HTTP_PROXY, HTTPS_PROXY = HTTP_PROXY, NO_PROXY } = environment();
  const proxy = proxyAddress(target.protocol === "https:" ? HTTPS_PROXY : HTTP_PROXY);
  return proxy && ![...LOOPBACK, ...NO_PROXY].some((entry) => covers(entry, target)) ? proxy : undefined;
}

/** Other programs read these variables too, so one that names a SOCKS proxy must not stop the start. */
export function unusableProxyVariables(): string[] {
  const names = ["HTTP_PROXY", "HTTPS_PROXY"] as const;
  return names.filter((name) => environment()[name] && !proxyAddress(environment()[name]));
}

export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}

export function portOf({ port, protocol }: URL): string {
  return port || (protocol === "https:" ? "443" : "80");
}

function proxyAddress(value: string | undefined): URL | undefined {
  const url = value ? URL.parse(value.includes("://") ? value : `http://${value}`) : null;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** An entry is `*`, a domain with all that is under it, an address or a range of them. It may name a port. */
function covers(entry: string, target: URL): boolean {
  const [, named = entry, port = portOf(target)] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  const [listed, host] = [named.replace(/^\*?\.|[[\]]/g, ""), hostOf(target)];
  if (port !== portOf(target)) return false;
  if (listed === "*") return true;
  if (!ipaddr.isValid(host)) return `.${host.replace(/\.$/, "")}`.endsWith(`.${listed}`);
  const address = ipaddr.process(host);
  if (!ipaddr.isValidCIDR(listed)) return ipaddr.isValid(listed) && `${ipaddr.process(listed)}` === `${address}`;
  const range = ipaddr.parseCIDR(listed);
  return range[0].kind() === address.kind() && address.match(range);
}
