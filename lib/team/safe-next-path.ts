const BASE = "http://console.invalid";

/** Where to go after signing in: a page of the console, whatever the link asked for. */
export function safeNextPath(asked: unknown): string {
  const url = typeof asked === "string" ? URL.parse(asked, BASE) : null;
  return url?.origin === BASE && /^\/admin(\/|$)/.test(url.pathname) ? url.pathname + url.search + url.hash : "/admin";
}
