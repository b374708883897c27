import ipaddr from "ipaddr.js";

/** Set by the launcher on every request, over whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-frontdesk-client";

/** Each trusted proxy appends the address that it saw. Anything further left is the client's own claim. */
export function clientAddress(socketAddress: string, forwardedFor: string, trustedProxies: number): string {
  const forwarded = forwardedFor
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
  const hops = [socketAddress, ...forwarded.reverse()];
  const address = hops[Math.min(trustedProxies, hops.length - 1)] ?? socketAddress;
  return subscriberOf(address.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3"));
}

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv6" ? ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`).toString() : parsed.toString();
}
