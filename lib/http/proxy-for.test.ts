import { expect, test } from "vitest";
import { readEnvironment } from "@/lib/config/environment";
import { withEnvironment } from "@/tests/support/api";
import { proxyFor, unusableProxyVariables } from "./proxy-for";

function given(variables: Record<string, string>) {
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY } = readEnvironment(variables);
  withEnvironment({ HTTP_PROXY, HTTPS_PROXY, NO_PROXY });
}

test.each([
  ["", "https://shop.example", true],
  ["", "http://localhost:11434", false],
  ["", "http://app.localhost", false],
  ["", "http://127.8.0.1", false],
  ["", "http://[::1]:8080", false],
  ["", "http://[::ffff:127.0.0.1]", false],
  ["*", "https://shop.example", false],
  ["a.example, Shop.Example", "https://shop.example", false],
  ["shop.example", "https://www.shop.example", false],
  [".shop.example", "https://shop.example", false],
  ["*.shop.example", "https://www.shop.example", false],
  ["shop.example", "https://workshop.example", true],
  ["shop.example:443", "https://shop.example", false],
  ["shop.example:443", "http://shop.example", true],
  ["192.0.2.0/24", "http://192.0.2.7:11434", false],
  ["192.0.2.0/24,2001:db8::/32", "http://198.51.100.7", true],
  ["2.7", "http://192.0.2.7", true],
  ["[2001:db8::7]:8080", "http://[2001:db8::7]:8080", false],
  ["2001:db8::7", "http://[2001:db8::7]", false],
])("with NO_PROXY=%j, %s goes through the proxy: %s", (NO_PROXY, address, isProxied) => {
  given({ HTTP_PROXY: "http://proxy.example:3128", NO_PROXY });
  expect(proxyFor(new URL(address))?.host).toBe(isProxied ? "proxy.example:3128" : undefined);
});

test.each<[Record<string, string>, string | undefined, string | undefined]>([
  [{}, undefined, undefined],
  [{ HTTPS_PROXY: "http://secure:1" }, undefined, "secure:1"],
  [{ HTTP_PROXY: "plain:1" }, "plain:1", "plain:1"],
  [{ https_proxy: "http://lower:1", HTTPS_PROXY: "http://upper:1", http_proxy: "" }, undefined, "lower:1"],
  [{ HTTP_PROXY: "plain:1", no_proxy: "example" }, undefined, undefined],
])("%j sends HTTP to %s and HTTPS to %s", (variables, http, https) => {
  given(variables);
  expect(["http", "https"].map((scheme) => proxyFor(new URL(`${scheme}://shop.example`))?.host)).toEqual([http, https]);
  expect(unusableProxyVariables()).toEqual([]);
});

test("a SOCKS proxy is left alone, and named for a warning", () => {
  given({ HTTPS_PROXY: "socks5://127.0.0.1:1080" });
  expect(proxyFor(new URL("https://shop.example"))).toBeUndefined();
  expect(unusableProxyVariables()).toEqual(["HTTPS_PROXY"]);
});
