import { expect, test } from "vitest";
import { isLocalAddress } from "./is-local-address";

test.each(["localhost:3000", "127.0.0.1", "192.168.1.9", "172.20.0.2", "nas.local", "office-pc", "[::1]", "[fd12::1]"])(
  "%s is local",
  (host) => expect(isLocalAddress(`http://${host}`)).toBe(true),
);

test.each(["chat.example.com", "10.example.com", "172.32.0.1", "203.0.113.7", "[2001:db8::1]"])("%s is not", (host) =>
  expect(isLocalAddress(`https://${host}`)).toBe(false),
);
