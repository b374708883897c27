import { expect, test } from "vitest";
import { clientAddress } from "./client-address";

test.each([
  ["no proxy is trusted", "192.0.2.1", "203.0.113.9", 0, "192.0.2.1"],
  ["one proxy, and a forged entry before its own", "127.0.0.1", "198.51.100.7, 203.0.113.9", 1, "203.0.113.9"],
  ["two proxies", "127.0.0.1", "198.51.100.7, 203.0.113.9, 192.0.2.50", 2, "203.0.113.9"],
  ["a proxy that adds the port", "127.0.0.1", "203.0.113.9:5123", 1, "203.0.113.9"],
  ["no header", "::ffff:192.0.2.1", "", 1, "192.0.2.1"],
  ["one IPv6 subscriber", "127.0.0.1", "[2001:db8:1:2:aaaa::1]:443", 1, "2001:db8:1:2::"],
])("%s", (_name, socket, forwardedFor, proxies, expected) => {
  expect(clientAddress(socket, forwardedFor, proxies)).toBe(expected);
});
